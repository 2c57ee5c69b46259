package sample

import (
	"slices"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestSamplesKeepToCombinations(t *testing.T) {
	optional := func(name string, traits api.Attribute) *model.Attribute {
		return &model.Attribute{Name: name, Kind: model.String, Mode: model.Optional, Traits: traits}
	}
	root := object(
		optional("agent", api.Attribute{ConflictsWith: []string{"image"}}),
		optional("image", api.Attribute{}),
		optional("password", api.Attribute{}),
		optional("snapshot", api.Attribute{}),
		optional("token", api.Attribute{ConflictsWith: []string{"password"}}),
		optional("volume", api.Attribute{ExactlyOneOf: []string{"image", "snapshot", "volume"}}),
	)
	for name, c := range map[string]struct {
		Maker
		required, all []string
	}{
		"the first of each":    {Maker{}, []string{"image"}, []string{"image", "password"}},
		"given ones win":       {Maker{Given: value.MustParse(`{"token": "t", "volume": "v"}`).Fields()}, []string{"token", "volume"}, []string{"agent", "token", "volume"}},
		"one is ruled out":     {Maker{Given: value.MustParse(`{"image": null}`).Fields()}, []string{"snapshot"}, []string{"agent", "password", "snapshot"}},
		"a conflict rules out": {Maker{Wanted: "agent"}, []string{"agent", "snapshot"}, []string{"agent", "password", "snapshot"}},
		"an example":           {Maker{Example: Example{Inputs: value.MustParse(`{"snapshot": "s"}`)}}, []string{"snapshot"}, []string{"agent", "password", "snapshot"}},
	} {
		if required, all := c.Required(root).Keys(), c.All(root).Keys(); !slices.Equal(required, c.required) || !slices.Equal(all, c.all) {
			t.Errorf("%s: got %q and %q, want %q and %q", name, required, all, c.required, c.all)
		}
	}
	if set := value.MustParse(`{"image": "i"}`); !Needs(root, set, root.Child("image")) || Needs(root, set, root.Child("volume")) {
		t.Error("only the one that is set cannot be removed")
	}
}

func TestAnExampleIsFoundWhereTheAPIHasTheValue(t *testing.T) {
	text := func(name string, traits api.Attribute) *model.Attribute {
		return &model.Attribute{Name: name, Kind: model.String, Mode: model.Required, Traits: traits}
	}
	group := object(text("subnet", api.Attribute{}))
	group.Name, group.Mode, group.Traits.Group = "network", model.Required, true
	root := object(text("content", api.Attribute{Encoding: api.Base64}), group, text("target", api.Attribute{Wire: "config.to", Flattened: true}))
	root.Manual.Example = value.MustParse(`{"content": "aGk=", "subnet": "front", "config": {"to": "queue"}}`)
	expect(t, Maker{}.Required(root), `{"content": "example", "network": {"subnet": "front"}, "target": "queue"}`)
}
