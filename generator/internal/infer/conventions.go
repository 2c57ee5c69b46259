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
		Deleted:          choose(&reasons, "deleted", "a delete is done when the object has any of", usual.Deleted, cfg.Deleted),
		Failed:           choose(&reasons, "failed", "a success is an error when its envelope has any of", usual.Failed, cfg.Failed),
		ErrorFields:      choose(&reasons, "error_fields", "a reply is an error when it sets one of", usual.ErrorFields, cfg.ErrorFields),
		GenericFields:    choose(&reasons, "generic_fields", "errors and objects both have the fields", usual.GenericFields, cfg.GenericFields),
		IDFields:         choose(&reasons, "id_fields", "a stable output tells one object from another at", usual.IDFields, cfg.IDFields),
		Aliases:          choose(&reasons, "aliases", "a URL may take, in place of an id, a word that matches", usual.Aliases, cfg.Aliases),
		MoreFields:       choose(&reasons, "more_fields", "a list has more pages when it sets one of", usual.MoreFields, cfg.MoreFields),
		TotalFields:      choose(&reasons, "total_fields", "a list counts the items of all pages in", usual.TotalFields, cfg.TotalFields),
		LastPageFields:   choose(&reasons, "last_page_fields", "a list says which page is its last in", usual.LastPageFields, cfg.LastPageFields),
		Masks:            choose(&reasons, "masks", "text looks like a mask when it matches", usual.Masks, cfg.Masks),
		SecretNames:      choose(&reasons, "secret_names", "such text is a mask under a name that ends in", usual.SecretNames, cfg.SecretNames),
		HarmlessNames:    choose(&reasons, "harmless_names", "but not under one that ends in", usual.HarmlessNames, cfg.HarmlessNames),
		Formats:          choose(&reasons, "formats", "the API may rewrite strings in the formats", usual.Formats, cfg.APIFormats()),
		JobRunning:       choose(&reasons, "job_running", "a job with no described status goes on while it has any of", usual.JobRunning, cfg.JobRunning),
		JobDone:          choose(&reasons, "job_done", "it has succeeded when it has any of", usual.JobDone, cfg.JobDone),
		JobFailed:        choose(&reasons, "job_failed", "it has failed when it has any of", usual.JobFailed, cfg.JobFailed),
		OperationResults: choose(&reasons, "operation_results", "a long-running operation names what it made in", usual.OperationResults, cfg.OperationResults),
		DisplayNames:     choose(&reasons, "display_names", "terraform query names an object by", usual.DisplayNames, cfg.DisplayNames),
	}
	return chosen, reasons
}

// choose returns the author's value for a key if there is one, even an empty
// one, and otherwise the usual value. The reason shows it in a form that can be
// copied into the configuration.
func choose[T api.Condition | []string | []api.Format](reasons *model.Reasons, key, decision string, usual, configured T) T {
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
	if len(cfg.OperationResults) > 0 && !slices.ContainsFunc(provider.Resources, func(r *model.Resource) bool { return r.API.Create.Wait != nil }) {
		errs = append(errs, cfg.At("operation_results").NoEffect("operation_results has no effect, because no create waits").
			WithFix("remove it, or give the create a `wait`"))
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
