package upgrade

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

func historyOf(step api.Step) api.History {
	step.Version = 1
	return api.History{Version: 1, Steps: []api.Step{step}}
}

func TestSteps(t *testing.T) {
	for _, tc := range []struct {
		step        api.Step
		state, want string
	}{
		{api.Step{Do: api.Rename, Names: map[string]string{"a": "b", "b": "a"}}, `{"a":1,"b":2}`, `{"a":2,"b":1}`},
		{api.Step{Do: api.Mirror, Path: "l.*.old", Field: "n"}, `{"l":[{"n":1},null]}`, `{"l":[{"n":1,"old":1},null]}`},
		{api.Step{Do: api.Remove, Path: "m.*.a"}, `{"m":{"k.1":{"a":1,"b":2}}}`, `{"m":{"k.1":{"b":2}}}`},
		{api.Step{Do: api.Reread, Path: "a"}, `{"a":1}`, `{}`},
		{api.Step{Do: api.EmptyToNull, Path: "*"}, `{"a":"","b":[],"c":"x"}`, `{"a":null,"b":null,"c":"x"}`},
		{api.Step{Do: api.ToString, Path: "*"}, `{"a":12345678901234567890.5,"b":false,"c":null}`, `{"a":"12345678901234567890.5","b":"false","c":null}`},
		{api.Step{Do: api.ToNumber, Path: "*"}, `{"a":"-1.5","b":""}`, `{"a":-1.5,"b":null}`},
		{api.Step{Do: api.ToBool, Path: "a"}, `{"a":"false"}`, `{"a":false}`},
		{api.Step{Do: api.ToSet, Path: "a"}, `{"a":[2,1]}`, `{"a":[2,1]}`},
		{api.Step{Do: api.ToMap, Path: "*", Field: "k"}, `{"a":[{"k":80,"v":1}],"b":[]}`, `{"a":{"80":{"v":1}},"b":{}}`},
		{api.Step{Do: api.ToList, Path: "a", Field: "k"}, `{"a":{"y":{},"x":{}}}`, `{"a":[{"k":"x"},{"k":"y"}]}`},
		{api.Step{Do: api.Unwrap, Path: "*"}, `{"a":[1],"b":[]}`, `{"a":1,"b":null}`},
		{api.Step{Do: api.Wrap, Path: "a"}, `{"a":1}`, `{"a":[1]}`},
		{api.Step{Do: api.ToJSON, Path: "a"}, `{"a":{"x":[{"y":null}],"z":0}}`, `{"a":"{\"x\":[{}],\"z\":0}"}`},
		{api.Step{Do: api.FromJSON, Path: "a"}, `{"a":"[1]"}`, `{"a":[1]}`},
		{api.Step{Do: api.ByHand, Path: "a.b"}, `{"a":null}`, `{"a":null}`},
		{api.Step{Do: api.Supply, Path: "a"}, `{"a":1}`, `{"a":1}`},
	} {
		got, err := Run(historyOf(tc.step), 0, value.MustParse(tc.state), nil)
		if err != nil || got.State.String() != tc.want {
			t.Errorf("%s of %s: got %s (%v), want %s", tc.step.Do, tc.state, got.State, err, tc.want)
		}
	}
}

func TestALossyStepAsksTheHook(t *testing.T) {
	for _, tc := range []struct {
		do     api.Conversion
		stored string
	}{
		{api.Rename, `"secret"`},
		{api.ToString, `["secret"]`},
		{api.ToNumber, `"secret"`},
		{api.ToNumber, `"007"`},
		{api.ToBool, `"secret"`},
		{api.ToSet, `["secret","secret"]`},
		{api.ToMap, `[{"k":"secret"},{"k":"secret"}]`},
		{api.ToMap, `[{"k":null}]`},
		{api.ToMap, `"secret"`},
		{api.ToList, `[{"k":"secret"}]`},
		{api.ToList, `{"a":"secret"}`},
		{api.Unwrap, `["secret",2]`},
		{api.FromJSON, `"secret"`},
		{api.ByHand, `"secret"`},
		{api.Supply, `null`},
	} {
		history, state := historyOf(api.Step{Do: tc.do, Path: "a", Field: "k"}), value.MustParse(`{"a":`+tc.stored+`}`)
		_, err := Run(history, 0, state, nil)
		if err == nil || !strings.Contains(err.Error(), "Upgrade hook") || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s of %s with no hook: got %v", tc.do, tc.stored, err)
		}
		got, err := Run(history, 0, state, func(r Request) (value.Value, error) {
			return value.Bool(r.Version == 1 && r.Path == "a" && r.Value.String() == tc.stored && r.State.Equal(state)), nil
		})
		if err != nil || got.State.String() != `{"a":true}` {
			t.Errorf("%s of %s with a hook: got %s (%v)", tc.do, tc.stored, got.State, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	history := api.History{Version: 3, Oldest: 2, Steps: []api.Step{{Version: 3, Do: api.ByHand, Path: "a"}}}
	hook := func(Request) (value.Value, error) { return value.Null, errors.New("no idea") }
	for from, want := range map[int64]string{1: "writes version 2", 2: "cannot upgrade a to schema version 3: no idea", 4: "a newer release"} {
		if _, err := Run(history, from, value.MustParse(`{"a":1}`), hook); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("from version %d: got %v, want %q", from, err, want)
		}
	}
}

func TestNothingIsRemovedSilently(t *testing.T) {
	item := tftypes.Object{AttributeTypes: map[string]tftypes.Type{"n": tftypes.Number}}
	today := tftypes.Object{AttributeTypes: map[string]tftypes.Type{"l": tftypes.List{ElementType: item}}}
	state := value.MustParse(`{"a":1,"unset":null,"block":[],"l":[{"n":1,"x":1},{"x":2}]}`)
	got, err := Run(historyOf(api.Step{Do: api.Remove, Path: "a"}), 0, state, nil)
	if err := errors.Join(err, got.Fit(today)); err != nil || !slices.Equal(got.Removed, []string{"a", "l.*.x"}) {
		t.Errorf("got %q (%v)", got.Removed, err)
	}
	for _, misfit := range []string{`{"l":{}}`, `{"l":[1]}`, `{"l":[{"n":"x"}]}`} {
		if err := (&Result{State: value.MustParse(misfit)}).Fit(today); err == nil {
			t.Errorf("%s fits", misfit)
		}
	}
}
