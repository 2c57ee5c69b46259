package infer

import (
	"encoding/json"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// conventions returns the guesses that the provider follows at run time, and a reason for each.
func conventions(cfg *config.Conventions) (api.Conventions, model.Reasons) {
	var reasons model.Reasons
	usual := convention.Runtime
	chosen := api.Conventions{
		Deleted:              choose(&reasons, "deleted", "a delete is done when the object has any of", usual.Deleted, cfg.Deleted),
		Failed:               choose(&reasons, "failed", "a success is an error when its envelope has any of", usual.Failed, cfg.Failed),
		ErrorFields:          choose(&reasons, "error_fields", "a reply is an error when it sets one of", usual.ErrorFields, cfg.ErrorFields),
		GenericFields:        choose(&reasons, "generic_fields", "errors and objects both have the fields", usual.GenericFields, cfg.GenericFields),
		SuccessCodes:         choose(&reasons, "success_codes", "an envelope's code is a success when it matches", usual.SuccessCodes, cfg.SuccessCodes),
		WebPages:             choose(&reasons, "web_pages", "a body is a web page, and no answer, when it matches", usual.WebPages, cfg.WebPages),
		ETagSuffixes:         choose(&reasons, "etag_suffixes", "a proxy may add to an ETag a suffix that matches", usual.ETagSuffixes, cfg.ETagSuffixes),
		IDFields:             choose(&reasons, "id_fields", "a stable output tells one object from another at", usual.IDFields, cfg.IDFields),
		OpaqueIDs:            choose(&reasons, "opaque_ids", "the API may return, in place of a name, an id that matches", usual.OpaqueIDs, cfg.OpaqueIDs),
		Aliases:              choose(&reasons, "aliases", "a URL may take, in place of an id, a word that matches", usual.Aliases, cfg.Aliases),
		MoreFields:           choose(&reasons, "more_fields", "a list has more pages when it sets one of", usual.MoreFields, cfg.MoreFields),
		TotalFields:          choose(&reasons, "total_fields", "a list counts the items of all pages in", usual.TotalFields, cfg.TotalFields),
		TotalHeaders:         choose(&reasons, "total_headers", "or in one of the headers", usual.TotalHeaders, cfg.TotalHeaders),
		LastPageFields:       choose(&reasons, "last_page_fields", "a list says which page is its last in", usual.LastPageFields, cfg.LastPageFields),
		LinkFields:           choose(&reasons, "link_fields", "a list may link to its next page in", usual.LinkFields, cfg.LinkFields),
		OmittedLists:         choose(&reasons, "omitted_lists", "an empty list may be left out, beside another field, as in", usual.OmittedLists, cfg.OmittedLists),
		Masks:                choose(&reasons, "masks", "text looks like a mask when it matches", usual.Masks, cfg.Masks),
		SecretNames:          choose(&reasons, "secret_names", "such text is a mask under a name that ends in", usual.SecretNames, cfg.SecretNames),
		HarmlessNames:        choose(&reasons, "harmless_names", "but not under one that ends in", usual.HarmlessNames, cfg.HarmlessNames),
		Formats:              choose(&reasons, "formats", "the API may rewrite strings in the formats", usual.Formats, cfg.APIFormats()),
		JobRunning:           choose(&reasons, "job_running", "a job with no described status goes on while it has any of", usual.JobRunning, cfg.JobRunning),
		JobDone:              choose(&reasons, "job_done", "it has succeeded when it has any of", usual.JobDone, cfg.JobDone),
		JobFailed:            choose(&reasons, "job_failed", "it has failed when it has any of", usual.JobFailed, cfg.JobFailed),
		JobIDFields:          choose(&reasons, "job_id_fields", "a job has its own id in", usual.JobIDFields, cfg.JobIDFields),
		JobNamePrefixes:      choose(&reasons, "job_name_prefixes", "a job's whole name is its id after one of", usual.JobNamePrefixes, cfg.JobNamePrefixes),
		JobRelations:         choose(&reasons, "job_relations", "a link leads to a job when its relation is one of", usual.JobRelations, cfg.JobRelations),
		MonitorHeaders:       choose(&reasons, "monitor_headers", "the URL of a status monitor is in one of the headers", usual.MonitorHeaders, cfg.MonitorHeaders),
		OperationResults:     choose(&reasons, "operation_results", "a long-running operation names what it made in", usual.OperationResults, cfg.OperationResults),
		OperationResultLists: choose(&reasons, "operation_result_lists", "or lists a link to it in", usual.OperationResultLists, cfg.OperationResultLists),
		DisplayNames:         choose(&reasons, "display_names", "terraform query names an object by", usual.DisplayNames, cfg.DisplayNames),
		MessageFields:        choose(&reasons, "message_fields", "an error has its message in", usual.MessageFields, cfg.MessageFields),
		JobMessageFields:     choose(&reasons, "job_message_fields", "a job that has failed says why in", usual.JobMessageFields, cfg.JobMessageFields),
		RequestIDHeaders:     choose(&reasons, "request_id_headers", "a request's id is in one of the headers", usual.RequestIDHeaders, cfg.RequestIDHeaders),
		RequestIDFields:      choose(&reasons, "request_id_fields", "or in an error's", usual.RequestIDFields, cfg.RequestIDFields),
		FieldErrorLists:      choose(&reasons, "field_error_lists", "an error lists what is wrong with single fields in", usual.FieldErrorLists, cfg.FieldErrorLists),
		FieldErrorNames:      choose(&reasons, "field_error_names", "each of those names its field in", usual.FieldErrorNames, cfg.FieldErrorNames),
		FieldErrorMessages:   choose(&reasons, "field_error_messages", "and has its message in", usual.FieldErrorMessages, cfg.FieldErrorMessages),
		FieldErrorMaps:       choose(&reasons, "field_error_maps", "an error has its messages by field in", usual.FieldErrorMaps, cfg.FieldErrorMaps),
	}
	return chosen, reasons
}

// choose returns the author's value for a key if there is one, even an empty
// one, and otherwise the usual value. The reason shows it in a form that can be
// copied into the configuration.
func choose[T ~map[string][]string | []string | []api.Format](reasons *model.Reasons, key, decision string, usual, configured T) T {
	chosen, because := usual, "that is usual"
	if configured != nil {
		chosen, because = configured, model.Configured
	}
	text, _ := json.Marshal(chosen) // Strings always encode.
	reasons.Explain(decision+" "+string(text), because, "provider: {conventions: {"+key+": ...}}")
	return chosen
}

// ineffectiveConventions returns an error for each of the author's conventions that
// nothing in the provider could use.
func ineffectiveConventions(cfg *config.Conventions, provider *model.Provider) []error {
	var errs []error
	for _, path := range cfg.DisplayNames {
		if !slices.ContainsFunc(provider.Resources, func(r *model.Resource) bool { return r.API.List.Exists() && r.Root.Find(path) != nil }) {
			errs = append(errs, cfg.At("display_names").NoEffect("no resource with a list has the attribute %q", path).
				WithFix("remove it from display_names, which holds Terraform paths"))
		}
	}
	createWaits := slices.ContainsFunc(provider.Resources, func(r *model.Resource) bool { return r.API.Create.Wait != nil })
	for _, key := range config.Keys(cfg) {
		isForResults := key == "operation_results" && len(cfg.OperationResults) > 0 || key == "operation_result_lists" && len(cfg.OperationResultLists) > 0
		if isForResults && !createWaits {
			errs = append(errs, cfg.At(key).NoEffect("%s has no effect, because no create waits", key).WithFix("remove it, or give the create a `wait`"))
		}
	}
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
