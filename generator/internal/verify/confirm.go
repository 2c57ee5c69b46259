package verify

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/verify/checks"
	"github.com/providergen/providergen/templates/runtime/settings"
	"github.com/providergen/providergen/templates/runtime/value"
)

// describeRun says what a run will do to a real API.
func describeRun(urls []string, prefix string, fixtures []*checks.Fixture, learns bool) string {
	var text strings.Builder
	fmt.Fprintf(&text, "verify will create, change and delete real objects at %s.\n", strings.Join(urls, " and "))
	fmt.Fprintf(&text, "Where they have names, those contain %s.\n", prefix)
	if learns {
		text.WriteString("It does so again for each round of learning, and may try other updates that the spec has for those objects.\n")
	}
	text.WriteString("\n")
	for _, r := range fixtures {
		what := describeObjects(r)
		if r.Skip != "" {
			what = "skipped: " + r.Skip
		}
		fmt.Fprintf(&text, "  %s: %s\n", r.Name, what)
	}
	return text.String()
}

// describeObjects says what is done to the objects of a resource, and of its parents.
func describeObjects(r *checks.Fixture) string {
	what := cmp.Or(r.Risk(), "a few objects, one after another")
	if r.HasVariants() && !r.IsSingleton {
		what += fmt.Sprintf(", and up to %d more for its variants", checks.MaxVariantObjects)
	}
	var parents []string
	for _, parent := range r.Ancestors() {
		if risk := parent.Risk(); risk != "" {
			parents = append(parents, fmt.Sprintf("a %s (%s)", parent.Name, risk))
		} else {
			parents = append(parents, "a new "+parent.Name)
		}
	}
	if len(parents) > 0 {
		what += ", with " + strings.Join(parents, " and ")
	}
	return what
}

// addresses returns the endpoint, and each other server that the environment sets, as they may be shown.
func addresses(provider *model.Provider, endpoint string) []string {
	urls := []string{redacted(endpoint)}
	environment := settings.Resolve(provider.Name, provider.API, value.Null)
	for _, server := range provider.API.Servers {
		if set := os.Getenv(environment.Variable(server.Setting)); set != "" {
			urls = append(urls, redacted(set))
		}
	}
	return urls
}

// redacted hides a password in a URL.
func redacted(endpoint string) string {
	if parsed, err := url.Parse(endpoint); err == nil {
		return parsed.Redacted()
	}
	return endpoint
}
