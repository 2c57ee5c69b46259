package config

import (
	"regexp"

	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
)

// Conventions are the guesses that a provider follows at run time. Each key
// replaces the generator's own list, and an empty one turns the guess off.
type Conventions struct {
	Pos
	// Deleted maps a wire path to the values by which an object says, after its delete, that it is deleted.
	Deleted map[string][]string `yaml:"deleted"`
	// Failed maps a wire path to the values by which an envelope reports a failure under a success status.
	Failed map[string][]string `yaml:"failed"`
	// ErrorFields name the fields that hold an error.
	ErrorFields []string `yaml:"error_fields"`
	// GenericFields name the fields that errors and objects both have.
	GenericFields []string `yaml:"generic_fields"`
	// IDFields are the Terraform paths at which a stable output is an id that no other object has.
	IDFields []string `yaml:"id_fields"`
	// Aliases are regular expressions for the words that a URL may take in place of an id.
	Aliases []string `yaml:"aliases"`
	// MoreFields name the fields of a list's response that are set only when it has more pages.
	MoreFields []string `yaml:"more_fields"`
	// TotalFields name the fields of a list's response that count the items on all pages.
	TotalFields []string `yaml:"total_fields"`
	// LastPageFields name the fields of a list's response that give the number of its last page, or are false on every other.
	LastPageFields []string `yaml:"last_page_fields"`
	// Masks are regular expressions for text that looks like a stand-in for a secret.
	Masks []string `yaml:"masks"`
	// SecretNames end the names under which such text is a mask.
	SecretNames []string `yaml:"secret_names"`
	// HarmlessNames end the names that are exceptions to secret_names.
	HarmlessNames []string `yaml:"harmless_names"`
	// Formats are those in which the API may rewrite a string without changing its meaning.
	Formats []StringFormat `yaml:"formats"`
	// JobRunning maps a wire path to the values by which a job says that its work goes on, where its wait has no status.
	JobRunning map[string][]string `yaml:"job_running"`
	// JobDone does the same for work that has succeeded.
	JobDone map[string][]string `yaml:"job_done"`
	// JobFailed does the same for work that has failed.
	JobFailed map[string][]string `yaml:"job_failed"`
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
	for _, pattern := range c.Masks {
		if compiled, err := regexp.Compile(pattern); err != nil {
			r.add(c.At("masks").Errorf("masks: %v", err).WithFix("write a regular expression in Go's syntax, in single quotes"))
		} else if compiled.MatchString("") {
			r.add(c.At("masks").Errorf("masks: %s matches the empty string, so a secret that was cleared would pass for a masked one", pattern).
				WithFix("make it need a character, with + in place of *"))
		}
	}
	for key, names := range map[string][]string{"secret_names": c.SecretNames, "harmless_names": c.HarmlessNames} {
		for _, name := range names {
			if snake := naming.Snake(name); name != snake {
				r.add(c.At(key).Errorf("%s: %q is not in snake case, so it would match no name", key, name).WithFix("write %s", snake))
			}
		}
	}
}
