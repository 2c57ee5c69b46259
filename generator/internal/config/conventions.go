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
	// SuccessCodes are regular expressions for the numbers in a generic field that report no error.
	SuccessCodes []string `yaml:"success_codes"`
	// WebPages are regular expressions for a body that is a login page or a proxy's.
	WebPages []string `yaml:"web_pages"`
	// ETagSuffixes are regular expressions for what a proxy adds to an ETag.
	ETagSuffixes []string `yaml:"etag_suffixes"`
	// IDFields are the Terraform paths at which a stable output is an id that no other object has.
	IDFields []string `yaml:"id_fields"`
	// OpaqueIDs are regular expressions for an id, which the API may return in place of a name.
	OpaqueIDs []string `yaml:"opaque_ids"`
	// Aliases are regular expressions for the words that a URL may take in place of an id.
	Aliases []string `yaml:"aliases"`
	// MoreFields name the fields of a list's response that are set only when it has more pages.
	MoreFields []string `yaml:"more_fields"`
	// TotalFields name the fields of a list's response that count the items on all pages.
	TotalFields []string `yaml:"total_fields"`
	// TotalHeaders name the headers that hold that count.
	TotalHeaders []string `yaml:"total_headers"`
	// LastPageFields name the fields of a list's response that give the number of its last page, or are false on every other.
	LastPageFields []string `yaml:"last_page_fields"`
	// LinkFields name the fields of a list's response that may hold a link to the next page.
	LinkFields []string `yaml:"link_fields"`
	// OmittedLists maps a field that the response for an empty list leaves out to those of which it still has one.
	OmittedLists map[string][]string `yaml:"omitted_lists"`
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
	// JobIDFields are the fields in which a job has the id or the name that it is polled by.
	JobIDFields []string `yaml:"job_id_fields"`
	// JobNamePrefixes turn a job's id into the whole name that it is polled by.
	JobNamePrefixes []string `yaml:"job_name_prefixes"`
	// JobRelations rank the relations by which a list of links points to a job.
	JobRelations []string `yaml:"job_relations"`
	// MonitorHeaders name the headers that hold the URL of a status monitor.
	MonitorHeaders []string `yaml:"monitor_headers"`
	// OperationResults are the fields in which a long-running operation names what it made.
	OperationResults []string `yaml:"operation_results"`
	// OperationResultLists are those in which it lists links to what it made.
	OperationResultLists []string `yaml:"operation_result_lists"`
	// DisplayNames are the Terraform paths by which terraform query names an object, the best first.
	DisplayNames []string `yaml:"display_names"`
	// MessageFields are the wire paths of an error's message.
	MessageFields []string `yaml:"message_fields"`
	// JobMessageFields are those of the message beside the status of a job that has failed.
	JobMessageFields []string `yaml:"job_message_fields"`
	// RequestIDHeaders name the headers that hold a request's id.
	RequestIDHeaders []string `yaml:"request_id_headers"`
	// RequestIDFields are the wire paths of that id in an error.
	RequestIDFields []string `yaml:"request_id_fields"`
	// FieldErrorLists are the wire paths of objects that each say what is wrong with one field.
	FieldErrorLists []string `yaml:"field_error_lists"`
	// FieldErrorNames are the wire paths, in such an object, of the field's name.
	FieldErrorNames []string `yaml:"field_error_names"`
	// FieldErrorMessages are those of its message.
	FieldErrorMessages []string `yaml:"field_error_messages"`
	// FieldErrorMaps are the wire paths of messages by field.
	FieldErrorMaps []string `yaml:"field_error_maps"`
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
	r.checkPatterns(c, "masks", c.Masks, "a secret that was cleared would pass for a masked one")
	r.checkPatterns(c, "web_pages", c.WebPages, "every JSON object would pass for a web page")
	r.checkPatterns(c, "etag_suffixes", c.ETagSuffixes, "it is no suffix")
	r.checkPatterns(c, "opaque_ids", c.OpaqueIDs, "an empty value would pass for an id")
	r.checkPatterns(c, "success_codes", c.SuccessCodes, "")
	r.checkPatterns(c, "aliases", c.Aliases, "")
	for key, names := range map[string][]string{"secret_names": c.SecretNames, "harmless_names": c.HarmlessNames} {
		for _, name := range names {
			if snake := naming.Snake(name); name != snake {
				r.add(c.At(key).Errorf("%s: %q is not in snake case, so it would match no name", key, name).WithFix("write %s", snake))
			}
		}
	}
}

// checkPatterns refuses a regular expression that the provider could not compile.
// ifEmpty says what goes wrong with one that matches the empty string, or is "" if nothing does.
func (r *report) checkPatterns(c *Conventions, key string, patterns []string, ifEmpty string) {
	for _, pattern := range patterns {
		if compiled, err := regexp.Compile(pattern); err != nil {
			r.add(c.At(key).Errorf("%s: %v", key, err).WithFix("write a regular expression in Go's syntax, in single quotes"))
		} else if ifEmpty != "" && compiled.MatchString("") {
			r.add(c.At(key).Errorf("%s: %s matches the empty string, so %s", key, pattern, ifEmpty).
				WithFix("make it need a character, with + in place of *"))
		}
	}
}
