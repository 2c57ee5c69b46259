package config

import (
	"cmp"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/value"
)

// entryCheck says why an entry of a convention could match nothing, and how to fix that. Both are "" for a sound one.
type entryCheck func(entry string) (problem, fix string)

// entryChecks are by key. For a key that takes a mapping, they check the mapping's keys.
var entryChecks = map[string]entryCheck{
	"deleted": checkPath, "failed": checkPath, "job_running": checkPath, "job_done": checkPath, "job_failed": checkPath,
	"id_fields": checkPath, "display_names": checkPath, "message_fields": checkPath, "job_message_fields": checkPath, "request_id_fields": checkPath,
	"field_error_lists": checkPath, "field_error_names": checkPath, "field_error_messages": checkPath, "field_error_maps": checkPath,

	"error_fields": checkNameOrPath, "more_fields": checkNameOrPath, "total_fields": checkNameOrPath, "last_page_fields": checkNameOrPath,
	"generic_fields": checkFieldName, "omitted_lists": checkFieldName, "job_id_fields": checkFieldName, "operation_results": checkFieldName,
	"link_fields": checkFieldPattern, "operation_result_lists": checkFieldPattern,

	"total_headers": checkHeaderName, "monitor_headers": checkHeaderName, "request_id_headers": checkHeaderName,
	"etag_suffixes": checkETagSuffix,
}

// onceUnchecked lists the keys in which a release accepted entries that match nothing.
// A file that has one must still generate, so outside add it only gets a warning.
var onceUnchecked = []string{
	"aliases", "deleted", "display_names", "error_fields", "failed", "formats", "generic_fields", "harmless_names", "id_fields",
	"job_done", "job_failed", "job_running", "last_page_fields", "masks", "more_fields", "operation_results", "secret_names", "total_fields",
}

func (r *report) checkConventions(c *Conventions) {
	r.checkUsable(&c.ConventionLists)
	r.checkUsable(&c.Add)
	for _, f := range fieldsOf(reflect.TypeFor[ConventionLists]()) {
		if !slices.Contains(onceUnchecked, f.key) {
			r.problems = append(r.problems, c.deadEntries(f)...)
		}
		r.problems = append(r.problems, c.Add.deadEntries(f)...)
		if added := reflect.ValueOf(c.Add).FieldByIndex(f.Index); !added.IsNil() && added.Len() == 0 {
			r.add(c.Add.At(f.key).Errorf("%s under add is empty, and so adds nothing", f.key).
				WithFix("remove it. To turn the guess off, put the empty %s directly under conventions", f.key))
		}
	}
}

// Warnings tells of the conventions that are accepted, but are unlikely to be what their author meant.
func (c *Conventions) Warnings() (warnings []string) {
	for _, f := range fieldsOf(reflect.TypeFor[ConventionLists]()) {
		if slices.Contains(onceUnchecked, f.key) {
			for _, problem := range c.deadEntries(f) {
				warnings = append(warnings, problem.Error())
			}
		}
	}
	// An empty list is plainly meant to turn the guess off. Any other may be an attempt to add.
	if lost := convention.PlainestSecretNames.Without(slices.Concat(c.SecretNames, c.Add.SecretNames)...); len(c.SecretNames) > 0 && len(lost) > 0 {
		warnings = append(warnings, c.At("secret_names").
			Errorf("secret_names replaces all the usual names, so errors and logs no longer hide a value under a key that ends in %s", strings.Join(lost, " or ")).
			WithFix("to keep them, write `add: {secret_names: [%s]}` in its place", strings.Join(c.SecretNames, ", ")).Error())
	}
	return warnings
}

// deadEntries returns a problem for each entry of one key that could never match.
func (c *ConventionLists) deadEntries(f field) (problems []*fault.Error) {
	check := func(pos Pos, entry string, own entryCheck) {
		problem, fix := "", ""
		if strings.TrimSpace(entry) == "" {
			problem, fix = "is empty", "remove it"
		} else if own != nil {
			problem, fix = own(entry)
		}
		if problem != "" {
			problems = append(problems, pos.Errorf("%s: %q %s", f.key, entry, problem).WithFix("%s", fix))
		}
	}
	switch entries := reflect.ValueOf(c).Elem().FieldByIndex(f.Index).Interface().(type) {
	case []string:
		for _, entry := range entries {
			check(c.At(f.key), entry, entryChecks[f.key])
		}
	case map[string][]string:
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			check(c.At(f.key, key), key, entryChecks[f.key])
			if len(entries[key]) == 0 {
				problems = append(problems, c.At(f.key, key).Errorf("%s: %q has no values, so it matches nothing", f.key, key).WithFix("list them, or remove it"))
			}
			if f.key == "omitted_lists" { // Its values are names of fields too.
				for _, beside := range entries[key] {
					check(c.At(f.key, key), beside, checkFieldName)
				}
			}
		}
	}
	return problems
}

// otherNotation matches the marks of JSONPath and of a JSON Pointer, unless a backslash escapes them: $.a, a[0], /a/b.
var otherNotation = regexp.MustCompile(`^(\$(\.|$)|#?/)|(^|[^\\])\[(\d*|\*|['"].*)\]`)

func checkPath(path string) (problem, fix string) {
	switch {
	case otherNotation.MatchString(path):
		return "is not a dotted path", `write it as in errors.0.message or errors.*.message, with a backslash before a $, / or [ that is part of a name`
	case slices.Contains(value.SplitPath(path), ""):
		return "has an empty step", `put one dot between names, and write \. for a dot that is part of one`
	}
	return "", ""
}

// checkNameOrPath is for a key in which an entry with a dot is also a wire path.
func checkNameOrPath(entry string) (problem, fix string) {
	if problem, fix = checkPath(entry); problem != "" || len(value.SplitPath(entry)) > 1 {
		return problem, fix
	}
	return checkFieldName(entry)
}

func checkFieldName(name string) (problem, fix string) {
	problem, fix = checkFieldPattern(name)
	if strings.Contains(name, "*") {
		return cmp.Or(problem, "has a *, which is no wildcard here"), cmp.Or(fix, "list each name in full")
	}
	return problem, fix
}

// checkFieldPattern lets an annotation such as @odata.count have its dot.
func checkFieldPattern(name string) (problem, fix string) {
	if len(value.SplitPath(name)) != 1 && !strings.HasPrefix(name, "@") || otherNotation.MatchString(name) {
		return "is a path, and this key takes names", `give the name of one field, without those around it. Write \. for a dot that is part of a name`
	}
	return "", ""
}

func checkHeaderName(name string) (problem, fix string) {
	switch {
	case !httpguts.ValidHeaderFieldName(name):
		return "is not the name of an HTTP header", "write it as the API sends it, with no spaces or colon, such as X-Total-Count"
	case strings.Trim(name, "*") == "":
		return "fits every header", "spell out a part of the name, as in *-Request-Id"
	}
	return "", ""
}

func checkETagSuffix(pattern string) (problem, fix string) {
	if strings.HasSuffix(strings.TrimSuffix(pattern, "$"), `"`) {
		return "ends in a quote, and a tag is matched without its quotes", "leave the quote out"
	}
	return "", ""
}

// checkUsable refuses the entries that would make the provider fail, or take everything or nothing for a secret.
func (r *report) checkUsable(c *ConventionLists) {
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
func (r *report) checkPatterns(c *ConventionLists, key string, patterns []string, ifEmpty string) {
	for _, pattern := range patterns {
		if compiled, err := regexp.Compile(pattern); err != nil {
			r.add(c.At(key).Errorf("%s: %v", key, err).WithFix("write a regular expression in Go's syntax, in single quotes"))
		} else if ifEmpty != "" && compiled.MatchString("") {
			r.add(c.At(key).Errorf("%s: %s matches the empty string, so %s", key, pattern, ifEmpty).
				WithFix("make it need a character, with + in place of *"))
		}
	}
}
