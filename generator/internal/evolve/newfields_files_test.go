package evolve

import (
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

func TestANewFileIsNotHeldBack(t *testing.T) {
	root := &model.Attribute{Kind: model.Object}
	p := &model.Provider{Name: "acme", Resources: []*model.Resource{{Block: model.Block{Name: "thing", Root: root}}}}
	cfg := &config.Config{Runtime: "in/place", Resources: map[string]*config.Resource{"thing": {NewFields: config.NewFieldsHold}}}
	previous := Snapshot(p, cfg)

	file := &api.FileSource{Path: "a_path", Content: "a_content", Base64: "a_content_base64"}
	for _, name := range append(file.Names(), "a_sha256", "other") {
		root.Add(&model.Attribute{Name: name, Kind: model.String, Mode: model.Optional})
	}
	root.Child("a_sha256").Traits.File = file
	if _, held := WithoutNewFields(p, previous, cfg); len(held) != 1 || held[0].Path != "other" {
		t.Errorf("held %v, want only other", held)
	}
}
