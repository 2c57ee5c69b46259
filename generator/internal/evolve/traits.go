package evolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/templates/runtime/value"
)

// traits compares all of an attribute's schema but its name and type. A change that
// affects all that an object contains, such as replacement, is reported once, at the
// object.
func (c *comparison) traits(path string, p, parents pair) {
	if p.after.Deprecated && !p.before.Deprecated {
		c.report(deprecated, path, "deprecated")
	}
	c.syntax(path, p)
	c.secrecy(path, p, parents)
	if parents.inputs() {
		c.mode(path, p)
	}
	if c.adopted {
		return
	}
	if c.kind == Provider {
		c.variables(path, p)
	}
	if parents.inputs() && p.after.input && p.before.Mode != required && p.after.Mode != required {
		c.defaults(path, p, p.before.Default, p.after.Default)
	}
	if p.inputs() && (p.before.onChange != parents.before.onChange || p.after.onChange != parents.after.onChange) {
		c.onChange(path, p)
	}
	if c.kind == Resource {
		c.planning(path, p.before, p.after)
	}
}

// planning compares what a plan shows of an attribute.
func (c *comparison) planning(path string, before, after *node) {
	if before.Returned != after.Returned {
		c.report(behaviourChanged, path, "%s", returnedText[after.Returned])
	}
	switch {
	case before.Stable == after.Stable || before.Mode != computed || after.Mode != computed:
	case after.Stable:
		c.report(behaviourChanged, path, "now stays known through an update")
	default:
		c.report(behaviourChanged, path, "now unknown during an update, so what refers to it may be replaced")
	}
	switch {
	case before.Unordered == after.Unordered || before.Type != after.Type:
	case after.Unordered:
		c.report(behaviourChanged, path, "another order is no longer a change")
	default:
		c.report(behaviourChanged, path, "another order is now a change")
	}
}

var returnedText = map[string]string{
	"":                "now read back, so a plan shows its drift",
	returnedNever:     "no longer returned, so a plan cannot show its drift",
	returnedOnce:      "now returned by create only",
	returnedRewritten: "now comes back rewritten",
}

func (c *comparison) secrecy(path string, p, parents pair) {
	switch {
	case p.before.sensitive == parents.before.sensitive && p.after.sensitive == parents.after.sensitive:
	case p.before.WriteOnly && p.after.WriteOnly && !p.after.sensitive: // No plan prints a write-only value.
	case p.before.sensitive && !p.after.isAllSensitive():
		c.report(sensitivityLost, path, "no longer sensitive, so plans print it")
	case p.after.sensitive && !p.before.sensitive && p.after.WriteOnly:
		c.report(sensitivityAdded, path, "now sensitive; it is always null, but an output of the whole resource must be sensitive too")
	case p.after.sensitive && !p.before.sensitive && c.kind != Provider:
		c.report(sensitivityAdded, path, "now sensitive, so an output that uses it must be too")
	}
	switch {
	case p.after.WriteOnly && !p.before.WriteOnly:
		c.report(writeOnlyChanged, path, "now write-only, so references to it are null")
	case p.before.WriteOnly && !p.after.WriteOnly:
		c.report(writeOnlyChanged, path, "no longer write-only, so it enters state")
	}
}

// innerSecrets reports that a new type makes plans print a secret, as when an object
// with a sensitive attribute becomes a JSON string. It stays silent if the changes in
// told already say so.
func (c *comparison) innerSecrets(path string, p pair, told []Change) {
	explained := slices.ContainsFunc(told, func(c Change) bool { return c.Rule == sensitivityLost || c.Rule == attributeRemoved })
	if !explained && !p.before.sensitive && p.before.containsSecret() && !p.after.containsSecret() {
		c.report(sensitivityLost, path, "held sensitive values, which plans now print")
	}
}

func (c *comparison) mode(path string, p pair) {
	switch before, after := p.before.Mode, p.after.Mode; {
	case before == after:
	case after == required:
		c.report(requiredAdded, path, "now required")
	case after == computed:
		c.report(inputRemoved, path, "now read-only")
	case before == required:
		c.report(inputRelaxed, path, "no longer required")
	case after == optional && c.kind == Resource && p.after.Returned == "" && !p.after.keepsUnset():
		c.report(clearingAdded, path, "now cleared when it is not set; the server used to fill it")
	case after == optional:
		c.report(clearingAdded, path, "now null when it is not set; the server used to fill it")
	case before == computed:
		c.report(inputRelaxed, path, "can now be set")
	case c.adopted && p.after.Default != "":
		c.report(behaviourChanged, path, "has a default, which should be that of the hand-written provider")
	default:
		c.report(behaviourChanged, path, "now takes the server's value when it is not set")
	}
}

func (c *comparison) defaults(path string, p pair, before, after string) {
	switch {
	case before == after:
	case p.before.containsSecret() || p.after.containsSecret():
		c.report(defaultChanged, path, "has another default, which is not shown because it is sensitive")
	default:
		c.report(defaultChanged, path, "default is %s, was %s", c.spellDefault(path, after), c.spellDefault(path, before))
	}
}

// spellDefault writes a default for a report, without the secrets that an endpoint may hold.
func (c *comparison) spellDefault(path, text string) string {
	if c.kind == Provider && (path == "endpoint" && text != "" || strings.HasPrefix(text, `"http`)) {
		return spellValue(value.String(redactURL(parseJSON(value.String(text)).Text())))
	}
	return cmp.Or(text, "none")
}

func (c *comparison) onChange(path string, p pair) {
	switch p.after.onChange {
	case p.before.onChange:
	case onChangeReplace:
		c.report(replacementAdded, path, "a change now replaces the object")
	case onChangeError:
		c.report(updateRemoved, path, "a change now fails the plan")
	case onChangeIgnore:
		c.report(updateRemoved, path, "a change is now ignored")
	default:
		c.report(inputRelaxed, path, "now changes in place")
	}
}

// keepsUnset reports whether no apply clears the attribute while it is not configured.
func (a *Attribute) keepsUnset() bool { return a.Traits.Has("keep_unset") }
