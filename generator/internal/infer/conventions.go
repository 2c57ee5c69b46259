package infer

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// conventions returns the guesses that the provider follows at run time, and a reason for each.
func conventions(cfg *config.Conventions) (api.Conventions, model.Reasons) {
	c := cfg.AsWritten()
	replaced, added := config.Keys(&cfg.ConventionLists), config.Keys(&cfg.Add)
	var reasons model.Reasons
	for _, list := range []struct {
		key, decision string
		entries       any
	}{
		{"deleted", "a delete is done when the object has any of", c.Deleted},
		{"failed", "a success is an error when its envelope has any of", c.Failed},
		{"error_fields", "a reply is an error when it sets one of", c.ErrorFields},
		{"generic_fields", "errors and objects both have the fields", c.GenericFields},
		{"success_codes", "an envelope's code is a success when it matches", c.SuccessCodes},
		{"web_pages", "a body is a web page, and no answer, when it matches", c.WebPages},
		{"etag_suffixes", "a proxy may add to an ETag a suffix that matches", c.ETagSuffixes},
		{"id_fields", "a stable output tells one object from another at", c.IDFields},
		{"opaque_ids", "the API may return, in place of a name, an id that matches", c.OpaqueIDs},
		{"aliases", "a URL may take, in place of an id, a word that matches", c.Aliases},
		{"more_fields", "a list has more pages when it sets one of", c.MoreFields},
		{"total_fields", "a list counts the items of all pages in", c.TotalFields},
		{"total_headers", "or in one of the headers", c.TotalHeaders},
		{"last_page_fields", "a list says which page is its last in", c.LastPageFields},
		{"link_fields", "a list may link to its next page in", c.LinkFields},
		{"omitted_lists", "an empty list may be left out, beside another field, as in", c.OmittedLists},
		{"masks", "text looks like a mask when it matches", c.Masks},
		{"secret_names", "such text is a mask, and errors and logs hide a value that no schema lists, under a name that ends in", c.SecretNames},
		{"harmless_names", "but not under one that ends in", c.HarmlessNames},
		{"formats", "the API may rewrite strings in the formats", c.Formats},
		{"job_running", "a job with no described status goes on while it has any of", c.JobRunning},
		{"job_done", "it has succeeded when it has any of", c.JobDone},
		{"job_failed", "it has failed when it has any of", c.JobFailed},
		{"job_id_fields", "a job has its own id in", c.JobIDFields},
		{"job_name_prefixes", "a job's whole name is its id after one of", c.JobNamePrefixes},
		{"job_relations", "a link leads to a job when its relation is one of", c.JobRelations},
		{"monitor_headers", "the URL of a status monitor is in one of the headers", c.MonitorHeaders},
		{"operation_results", "a long-running operation names what it made in", c.OperationResults},
		{"operation_result_lists", "or lists a link to it in", c.OperationResultLists},
		{"display_names", "terraform query names an object by", c.DisplayNames},
		{"message_fields", "an error has its message in", c.MessageFields},
		{"job_message_fields", "a job that has failed says why in", c.JobMessageFields},
		{"request_id_headers", "a request's id is in one of the headers", c.RequestIDHeaders},
		{"request_id_fields", "or in an error's", c.RequestIDFields},
		{"field_error_lists", "an error lists what is wrong with single fields in", c.FieldErrorLists},
		{"field_error_names", "each of those names its field in", c.FieldErrorNames},
		{"field_error_messages", "and has its message in", c.FieldErrorMessages},
		{"field_error_maps", "an error has its messages by field in", c.FieldErrorMaps},
	} {
		because := "that is usual"
		if slices.Contains(replaced, list.key) {
			because = model.Configured
		} else if slices.Contains(added, list.key) {
			because = "providergen.yaml adds to what is usual"
		}
		entry := "{" + list.key + ": ...}"
		reasons.Explain(list.decision+" "+forPasting(list.entries), because, "provider: {conventions: "+entry+"}, or {add: "+entry+"} there to keep these")
	}
	return cfg.InForce(), reasons
}

// forPasting spells a convention's entries in a form that can be copied into providergen.yaml.
func forPasting(entries any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(entries) // Strings always encode.
	return strings.TrimSpace(text.String())
}

// ineffectiveConventions returns an error for each of the author's conventions that nothing in the
// provider could use. The usual entries are never at fault, since an author may copy them from explain.
func ineffectiveConventions(cfg *config.ConventionLists, provider *model.Provider) []error {
	var errs []error
	usual := convention.Runtime
	for _, path := range convention.Words(cfg.DisplayNames).Without(usual.DisplayNames...) {
		if !slices.ContainsFunc(provider.Resources, func(r *model.Resource) bool { return r.API.List.Exists() && r.Root.Find(path) != nil }) {
			errs = append(errs, cfg.At("display_names").NoEffect("no resource with a list has the attribute %q", path).
				WithFix("remove it from display_names, which holds Terraform paths"))
		}
	}
	createWaits := slices.ContainsFunc(provider.Resources, func(r *model.Resource) bool { return r.API.Create.Wait != nil })
	needsWait := func(key string, entries convention.Words, usual []string) {
		if !createWaits && len(entries.Without(usual...)) > 0 {
			errs = append(errs, cfg.At(key).NoEffect("%s has no effect, because no create waits", key).WithFix("remove it, or give the create a `wait`"))
		}
	}
	needsWait("operation_results", cfg.OperationResults, usual.OperationResults)
	needsWait("operation_result_lists", cfg.OperationResultLists, usual.OperationResultLists)
	return errs
}

// ineffectiveDefaults returns an error for each of the provider's defaults that no operation takes.
func ineffectiveDefaults(cfg *config.Defaults, provider *model.Provider) []error {
	var errs []error
	for _, key := range config.Keys(cfg) {
		if !slices.ContainsFunc(provider.Blocks(), func(b model.Block) bool { return slices.Contains(b.Defaults, key) }) {
			errs = append(errs, cfg.At(key).NoEffect("the default %s has no effect, because each operation has its own or cannot use it", key).
				WithFix("remove it, or set it on the operations that need it"))
		}
	}
	return errs
}
