package config

import (
	"regexp"

	"github.com/providergen/providergen/templates/runtime/api"
)

// Conventions are the guesses that a provider follows at run time. Each key
// replaces the generator's own list, and an empty one turns the guess off.
type Conventions struct {
	Pos
	// Deleted maps a wire path to the values by which an object says, after its delete, that it is deleted.
	Deleted map[string][]string `yaml:"deleted"`
	// Masks are regular expressions for text that a response holds in place of a secret.
	Masks []string `yaml:"masks"`
	// SecretMasks are like masks, but count only in a sensitive attribute.
	SecretMasks []string `yaml:"secret_masks"`
	// Formats are those in which the API may rewrite a string without changing its meaning.
	Formats []StringFormat `yaml:"formats"`
	// OperationResults are the fields in which a long-running operation names what it made.
	OperationResults []string `yaml:"operation_results"`
	// DisplayNames are the Terraform paths by which terraform query names an object, the best first.
	DisplayNames []string `yaml:"display_names"`
}

// StringFormat is a kind of text in which one value has several spellings.
type StringFormat api.Format

func (StringFormat) choices() []string {
	return spell(api.Instant, api.Duration, api.Quantity, api.IPAddress, api.JSONText)
}

// APIFormats returns Formats in the runtime's type. It is nil if the key is not set.
func (c *Conventions) APIFormats() []api.Format {
	if c.Formats == nil {
		return nil
	}
	formats := make([]api.Format, len(c.Formats))
	for i, format := range c.Formats {
		formats[i] = api.Format(format)
	}
	return formats
}

func (r *report) checkConventions(c *Conventions) {
	for key, patterns := range map[string][]string{"masks": c.Masks, "secret_masks": c.SecretMasks} {
		for _, pattern := range patterns {
			if _, err := regexp.Compile(pattern); err != nil {
				r.add(c.At(key).Errorf("%s: %v", key, err).WithFix("write a regular expression in Go's syntax, in single quotes"))
			}
		}
	}
}
