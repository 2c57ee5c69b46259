package reconcile

import (
	"testing"

	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/reconcile/validate"
	"github.com/providergen/providergen/templates/runtime/shape"
)

func TestValidate(t *testing.T) {
	r := sampler(api.Patch, false)
	for config, want := range map[string]string{
		`{"sink":{"type":"http"}}`:                        `sink.url is required when this is the "http" variant.`,
		`{"sink":{"type":"http","url":"h","bucket":"b"}}`: `sink.bucket cannot be set when this is the "http" variant.`,
		`{"sink":{"type":"http","url":"x"}}`:              `sink.url must match ^h when this is the "http" variant.`,
		`{"sink":{"type":"?","url":"h"}}`:                 "",
		`{"config":"{"}`:                                  "config takes JSON, and its value is not valid JSON. Write it with jsonencode().",
		`{"old":"a","new":"b"}`:                           "old is the former name of new. Set only new.",
	} {
		got := ""
		for _, n := range validate.Config(r.Shape, parse(config)) {
			got += n.Detail
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", config, got, want)
		}
	}
}

func TestASecretIsSetInExactlyOneWay(t *testing.T) {
	root := holder("", shape.Object, required, text("pin", secret), text("pin_wo", writeOnlyIn))
	r := shape.Resource{Shape: shape.Build(root, []api.Attribute{{Path: "pin_wo", Wire: "pin", Needed: true}}, conventions)}
	expectNotices(t, validate.Config(r.Shape, parse(`{}`)), ": Missing required argument")
	expectNotices(t, validate.Config(r.Shape, parse(`{"pin":"a","pin_wo":"b"}`)), "pin_wo: Conflicting arguments")
	expectNotices(t, validate.Config(r.Shape, parse(`{"pin":"?","pin_wo":"b"}`)))
	expectNotices(t, validate.Config(r.Shape, parse(`{"pin_wo":"b"}`)))
}
