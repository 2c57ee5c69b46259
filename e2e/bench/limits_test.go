package bench

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergen/providergen/generator"
)

func TestEachShapeGivesAResultOrNamesALimit(t *testing.T) {
	for _, s := range shapes {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			config := filepath.Join(filepath.Dir(s.write(t, s.size, "json")), generator.ConfigFile)
			switch out, err := generator.Generate(generator.GenerateOptions{Config: config}); {
			case s.limit != "" && (err == nil || !strings.Contains(err.Error(), s.limit)):
				t.Errorf("got %v, want an error with %q", err, s.limit)
			case s.limit == "" && err != nil:
				t.Error(err)
			case s.limit == "" && !strings.Contains(string(out.Files["docs/resources/thing.md"]), "- `x` ("):
				t.Error("the resource lacks the attribute x")
			}
		})
	}
}
