//go:build corpus

package recipes

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// vendor is a provider built from a recipe, and the spec that judges its
// requests. The judge is kin-openapi, which shares no code with the generator's model.
type vendor struct {
	provider *harness.Provider
	spec     *openapi3.T
}

func loadVendor(t *testing.T, recipe, specFile string) *vendor {
	t.Helper()
	if os.Getenv("SPECS") == "" {
		t.Fatalf("set SPECS to a folder that holds %s", specFile)
	}
	files := harness.ReadDir(t, recipe)
	files[specFile] = harness.ReadFile(t, filepath.Join(os.Getenv("SPECS"), specFile))
	return buildVendor(t, files, specFile)
}

func buildVendor(t *testing.T, files harness.Files, specFile string) *vendor {
	t.Helper()
	spec, err := openapi3.NewLoader().LoadFromData([]byte(files[specFile]))
	if err != nil {
		t.Fatal(err)
	}
	return &vendor{provider: harness.Build(t, files), spec: spec}
}

func (v *vendor) schema(name string) *openapi3.Schema { return v.spec.Components.Schemas[name].Value }

// workspace makes the server fail the test on a request that the spec does not allow.
func (v *vendor) workspace(t *testing.T, server *fake.Server, env []string) *harness.Workspace {
	t.Cleanup(server.Close)
	server.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if err := v.check(r); err != nil {
			t.Errorf("%s %s %s\nbreaks the vendor's spec: %.600v", r.Method, r.URL, r.Raw, err)
			return fake.Error(http.StatusBadRequest, "the request breaks the spec")
		}
		return next(r)
	})
	return v.provider.Workspace(t, env...)
}

func (v *vendor) check(r *fake.Request) error {
	_, template, _ := strings.Cut(r.Pattern, " ")
	path := v.spec.Paths.Find(template)
	if path == nil || path.GetOperation(r.Method) == nil {
		return errors.New("no such operation")
	}
	operation := path.GetOperation(r.Method)
	for _, p := range operation.Parameters {
		if p.Value.Required && p.Value.In == openapi3.ParameterInHeader && r.Header.Get(p.Value.Name) == "" {
			return fmt.Errorf("no %s header", p.Value.Name)
		}
	}
	return checkBody(operation.RequestBody, r)
}

func checkBody(want *openapi3.RequestBodyRef, r *fake.Request) error {
	if want == nil || len(r.Raw) == 0 && r.Method == http.MethodDelete {
		if len(r.Raw) > 0 {
			return errors.New("the operation takes no body")
		}
		return nil
	}
	media := want.Value.Content.Get(r.Header.Get("Content-Type"))
	if media == nil {
		return errors.New("the operation does not take this content type")
	}
	var body any
	if err := json.Unmarshal(r.Raw, &body); err != nil || media.Schema == nil {
		return err
	}
	return media.Schema.Value.VisitJSON(body, openapi3.VisitAsRequest())
}
