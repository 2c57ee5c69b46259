package registry

import (
	"strings"
	"testing"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

func TestAPageTellsOfTheTraitsThatUsersNotice(t *testing.T) {
	for want, a := range map[string]*model.Attribute{
		"keeps whatever value the API has": {Traits: api.Attribute{KeepUnset: true}},
		"sent only when it is set":         {Traits: api.Attribute{Send: api.WhenConfigured}},
		"only when it changes":             {Traits: api.Attribute{Send: api.WhenChanged}},
		"Each value is compared as an IP":  {Element: &model.Attribute{Traits: api.Attribute{Format: api.IPAddress}}},
		"an update may change it":          {Mode: model.Computed, Traits: api.Attribute{Returned: api.Once}},
		"only when the object is created":  {Mode: model.Computed, Traits: api.Attribute{Returned: api.Once, Stable: true}},
	} {
		var s sentences
		if s.behaviour(a); len(s) != 1 || !strings.Contains(s.String(), want) {
			t.Errorf("got %q, want one sentence with %q", s, want)
		}
	}
}
