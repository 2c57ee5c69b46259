package settings

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/api"
)

// Problem is a bad setting. It never quotes the value.
type Problem struct {
	// Setting is the argument of the provider block to point at. It is empty when the value did not come from there.
	Setting string
	// Key is that of the setting whose value is bad, if there is one.
	Key     string
	message string
}

func (p Problem) Error() string { return p.message }

// problem describes a bad setting by what the user wrote: "max_retries must be a whole number",
// "ACME_MAX_RETRIES, in the environment, must be...", or "endpoint, which is built from base_url, must be...".
func (v Values) problem(key, fault string) Problem {
	setting, found := v.all.ByKey(key), v.byKey[key]
	switch {
	case found.variable != "":
		return Problem{Key: key, message: found.variable + ", in the environment, " + fault}
	case !found.isBuilt:
		return Problem{Setting: setting.Name, Key: key, message: setting.Name + " " + fault}
	}
	problem := Problem{Key: key}
	var written []string
	for _, part := range v.origins(setting) {
		written = append(written, cmp.Or(v.Variable(part.Key), part.Name))
		if v.byKey[part.Key].source == fromBlock {
			problem.Setting = cmp.Or(problem.Setting, part.Name)
		}
	}
	how := "built from " + strings.Join(written, " and ")
	if setting.FromFile != "" {
		how = "read from the file that " + strings.Join(written, " and ") + " names"
	}
	problem.message = setting.Name + ", which is " + how + ", " + fault
	return problem
}

// origins returns the settings whose own values went into one that was built.
func (v Values) origins(setting api.Setting) (found api.Settings) {
	if !v.byKey[setting.Key].isBuilt {
		return api.Settings{setting}
	}
	for _, name := range setting.Parts() {
		found = append(found, v.origins(v.all.ByName(name))...)
	}
	return found
}

// withVariables names a setting and its environment variables: "token (ACME_TOKEN or TEA_TOKEN)".
func (v Values) withVariables(setting api.Setting) string {
	if variables := setting.Variables(v.provider); variables != nil {
		return setting.Name + " (" + strings.Join(variables, " or ") + ")"
	}
	return setting.Name
}

// withParts is withVariables, followed by the settings that can give this one: "token (ACME_TOKEN) or token_file (ACME_TOKEN_FILE)".
func (v Values) withParts(setting api.Setting) string {
	if parts := v.partsText(setting); parts != "" {
		return v.withVariables(setting) + " or " + parts
	}
	return v.withVariables(setting)
}

// partsText names a setting's parts, with their variables. It is empty for a setting that is not built.
func (v Values) partsText(setting api.Setting) string {
	var parts []string
	for _, name := range setting.Parts() {
		parts = append(parts, v.withVariables(v.all.ByName(name)))
	}
	return strings.Join(slices.Compact(parts), " and ")
}

// otherWaysToSet lists the ways to give a setting besides its own argument, each after ", or ".
func (v Values) otherWaysToSet(setting api.Setting) (text string) {
	for _, variable := range setting.Variables(v.provider) {
		text += ", or " + variable
	}
	if parts := v.partsText(setting); parts != "" {
		text += ", or " + parts
	}
	return text
}
