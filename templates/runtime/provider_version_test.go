package runtime

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/provider"

	"github.com/providergen/providergen/templates/runtime/api"
)

func TestCodeForAnotherTableVersionIsRefused(t *testing.T) {
	// The first release stated no version, so its code has 0.
	for version, isRefused := range map[int]bool{0: true, api.TableVersion: false, api.TableVersion + 1: true} {
		p := &Provider{TableVersion: version, Name: "acme"}
		var described provider.SchemaResponse
		p.New("test", Extensions{}).Schema(t.Context(), provider.SchemaRequest{}, &described)
		_, err := p.Embed(nil, nil)
		for _, problems := range []string{fmt.Sprint(described.Diagnostics.Errors()), fmt.Sprint(err)} {
			if strings.Contains(problems, "run providergen generate") != isRefused {
				t.Errorf("version %d gives %s", version, problems)
			}
		}
	}
}
