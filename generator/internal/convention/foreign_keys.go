package convention

// ForeignKey says how providergen.yaml spells what Terraform's SDKs call by another word.
type ForeignKey struct {
	// Key does the job, and Example shows it with a value.
	Key, Example string
}

// ForeignKeys is keyed by the SDK's word, in snake case.
var ForeignKeys = map[string]ForeignKey{
	"force_new":             {"on_change", "on_change: replace"},
	"requires_replace":      {"on_change", "on_change: replace"},
	"computed":              {"mode", "mode: computed"},
	"optional":              {"mode", "mode: optional"},
	"required":              {"mode", "mode: required"},
	"use_state_for_unknown": {"stable", "stable: true"},
	"diff_suppress_func":    {"format", "format: FORMAT"},
	"deprecation_message":   {"deprecated", "deprecated: TEXT"},
	"markdown_description":  {"description", "description: TEXT"},
	"env_default":           {"env", "env: VARIABLE"},
	"env_default_func":      {"env", "env: VARIABLE"},
	"default_func":          {"default", "default: VALUE"},
	"importer":              {"import", "import: FORMAT"},
}
