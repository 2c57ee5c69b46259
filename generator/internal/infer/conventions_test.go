package infer

import (
	"reflect"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/templates/runtime/api"
)

func TestAConventionIsReplacedOrTurnedOffByItsKey(t *testing.T) {
	cfg, err := config.Parse(config.FileName, []byte(`{version: 1, spec: a, provider: {name: acme, conventions: {
		deleted: {phase: purged}, masks: [], formats: [json], display_names: label}}}`))
	if err != nil {
		t.Fatal(err)
	}
	want := convention.Runtime
	want.Deleted, want.Masks = api.Condition{"phase": {"purged"}}, []string{}
	want.Formats, want.DisplayNames = []api.Format{api.JSONText}, []string{"label"}
	got, reasons := conventions(&cfg.Provider.Conventions)
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if fields := reflect.TypeOf(got).NumField(); len(reasons) != fields {
		t.Errorf("explain shows %d of the %d conventions", len(reasons), fields)
	}
}
