package config

import (
	"maps"
	"reflect"
	"slices"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Conventions are the guesses that a provider follows at run time. Each key
// replaces the generator's own list, and an empty one turns the guess off.
type Conventions struct {
	ConventionLists
	// Add takes the same keys, and puts their entries before those of the list in force.
	Add ConventionLists `yaml:"add"`
}

// ConventionLists has a key for each field of api.Conventions, under that field's name.
type ConventionLists struct {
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
	// SecretNames end the names under which such text is a mask, and those whose values errors and logs hide.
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

// AsWritten returns the conventions that the provider follows, spelled as in providergen.yaml. Each is the
// author's list if there is one, even an empty one, or else the usual list, with the author's additions in front.
func (c *Conventions) AsWritten() api.Conventions {
	chosen := convention.Runtime
	for _, f := range fieldsOf(reflect.TypeFor[ConventionLists]()) {
		replaced, added := reflect.ValueOf(c.ConventionLists).FieldByIndex(f.Index), reflect.ValueOf(c.Add).FieldByIndex(f.Index)
		switch list := reflect.ValueOf(&chosen).Elem().FieldByName(f.Name).Addr().Interface().(type) {
		case *[]string:
			*list = listInForce(*list, replaced.Interface().([]string), added.Interface().([]string))
		case *[]api.Format:
			*list = listInForce(*list, apiFormats(c.Formats), apiFormats(c.Add.Formats))
		case *api.Condition:
			*list = mapInForce(*list, replaced.Interface().(map[string][]string), added.Interface().(map[string][]string))
		case *map[string][]string:
			*list = mapInForce(*list, replaced.Interface().(map[string][]string), added.Interface().(map[string][]string))
		}
	}
	return chosen
}

// InForce is AsWritten for the provider, which compares some entries with the names of fields as they are.
func (c *Conventions) InForce() api.Conventions {
	chosen := c.AsWritten()
	for _, names := range []*[]string{&chosen.GenericFields, &chosen.JobIDFields, &chosen.OperationResults, &chosen.LinkFields, &chosen.OperationResultLists} {
		*names = unescaped(*names)
	}
	omitted := map[string][]string{}
	for name, beside := range chosen.OmittedLists {
		omitted[unescaped([]string{name})[0]] = unescaped(beside)
	}
	chosen.OmittedLists = omitted
	return chosen
}

// unescaped returns names without the backslash that tells a dot in a name from one in a path: odata.count for odata\.count.
func unescaped(names []string) []string {
	names = slices.Clone(names)
	for i, name := range names {
		if steps := value.SplitPath(name); len(steps) == 1 {
			names[i] = steps[0]
		}
	}
	return names
}

// listInForce is AsWritten for one list. An added entry that the list has already moves to the front.
func listInForce[T comparable](list, replaced, added []T) []T {
	if replaced != nil {
		list = replaced
	}
	if len(added) == 0 {
		return list
	}
	return slices.Concat(added, slices.DeleteFunc(slices.Clone(list), func(entry T) bool { return slices.Contains(added, entry) }))
}

// mapInForce is AsWritten for a convention that has a list for each path.
func mapInForce(lists, replaced, added map[string][]string) map[string][]string {
	if replaced != nil {
		lists = replaced
	}
	merged := maps.Clone(lists)
	for path, list := range added {
		merged[path] = listInForce(merged[path], nil, list)
	}
	return merged
}

// apiFormats returns formats in the runtime's type. It is nil if they are.
func apiFormats(formats []StringFormat) []api.Format {
	if formats == nil {
		return nil
	}
	converted := make([]api.Format, len(formats))
	for i, format := range formats {
		converted[i] = api.Format(format)
	}
	return converted
}
