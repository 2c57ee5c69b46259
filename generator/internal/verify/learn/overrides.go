package learn

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

var (
	ignored = report.Override{Key: "mode", Value: "computed", Reason: "the API ignores what is sent"}
	stable  = report.Override{Key: "stable", Value: "true", Reason: "no update moved it"}
)

// Overrides returns the conclusions, sorted by attribute.
func (n *Observations) Overrides() []report.Override {
	var found []report.Override
	add := func(path string, o report.Override) {
		if o.Attribute = path; o.Key != "" && !sample.NamesMadeUpKey(path) {
			found = append(found, o)
		}
	}
	for path, echoes := range n.echoes {
		o := fromEchoes(n.root.Find(path), echoes)
		if add(path, o); o.Key == ignored.Key && n.triedAll && !n.changed[path] {
			add(path, stable)
		}
	}
	for path := range n.reordered {
		add(path, report.Override{Key: "ordered", Value: "false", Reason: "the API changes the order"})
	}
	for path := range n.returnedOnce {
		add(path, report.Override{Key: "returned", Value: "once", Reason: "only the reply to create holds it"})
	}
	for path, got := range n.defaults {
		add(path, fromDefault(n.root.Find(path), got))
	}
	for _, path := range n.stable(n.root, nil) {
		add(path, stable)
	}
	slices.SortFunc(found, func(a, b report.Override) int {
		return cmp.Or(cmp.Compare(a.Attribute, b.Attribute), cmp.Compare(a.Key, b.Key))
	})
	return found
}

// fromEchoes returns the override that explains an input's echoes, or the zero
// one.
func fromEchoes(node *shape.Node, echoes []echo) report.Override {
	every := func(holds func(echo) bool) bool {
		return !slices.ContainsFunc(echoes, func(e echo) bool { return !holds(e) })
	}
	first := echoes[0]
	varied := !every(func(e echo) bool { return e.sent.Equal(first.sent) })
	constant := every(func(e echo) bool { return e.got.Equal(first.got) })
	everAccepted := slices.ContainsFunc(echoes, func(e echo) bool { return e.isAccepted() && !e.got.IsEmpty() })
	switch {
	case every(echo.isAccepted) || every(func(e echo) bool { return e.sent.IsEmpty() }):
		return report.Override{}
	case constant && (first.got.IsNull() || node.Sensitive && !everAccepted):
		return report.Override{Key: "returned", Value: "never", Reason: "it was sent, and no read held it"}
	case node.IsNested() || node.Kind == shape.Map:
		return report.Override{}
	case constant && varied && (!first.isAccepted() || node.UpdateOnly) && node.Optional && node.Name != "":
		return ignored
	case ignoresUpdates(echoes) && node.Name != "":
		return report.Override{Key: "on_change", Value: "error", Reason: "the API ignores it in an update"}
	case !constant && !everAccepted && node.Kind == shape.String && !node.JSON:
		return report.Override{Key: "returned", Value: "rewritten", Reason: "it comes back in another form"}
	}
	return report.Override{}
}

// isAccepted reports whether the API holds what was sent. It may have changed the
// case, or added or trimmed text: "example.com." is accepted for "Example.com".
func (e echo) isAccepted() bool {
	sent, got := strings.ToLower(e.sent.Text()), strings.ToLower(e.got.Text())
	if e.sent.Kind() != value.KindString || got == "" {
		return e.sent.Equal(e.got) || e.sent.IsEmpty() && e.got.IsEmpty() || e.got.Len() > 0 && e.got.Len() >= e.sent.Len()
	}
	return strings.Contains(got, strings.TrimSpace(sent)) || strings.Contains(sent, got)
}

// ignoresUpdates reports whether some update sent a new value, and no update
// changed what reads return.
func ignoresUpdates(echoes []echo) (tried bool) {
	for i := 1; i < len(echoes); i++ {
		if was, is := echoes[i-1], echoes[i]; is.byUpdate && !is.got.Equal(was.got) {
			return false
		} else if is.byUpdate && !is.sent.Equal(was.sent) {
			tried = true
		}
	}
	return tried
}

// fromDefault replaces a default of the spec that the API does not use. Only a
// boolean or an enum value is taken as the real default. Other values, such as a
// generated name, may differ between objects, so the default is removed.
func fromDefault(node *shape.Node, got value.Value) report.Override {
	o := report.Override{Key: "default", Value: "null", Reason: "the API does not use the spec's default"}
	if !node.Sensitive && (node.Kind == shape.Bool || node.Enum) {
		o.Value = node.Encode(got).String()
	}
	return o
}

// stable lists the outermost outputs that no update changed.
func (n *Observations) stable(node *shape.Node, at []string) (paths []string) {
	if !n.updated || !n.triedAll {
		return nil
	}
	for _, child := range node.Children {
		steps := append(slices.Clip(at), child.Name)
		switch path := value.JoinPath(steps...); {
		case child.Stable || child.Sensitive || !child.IsReturned() || n.returnedOnce[path] || convention.ChangingPrefixes.IsPrefixOf(child.Name) || slices.Contains(n.identity, path):
		case child.IsOutput() && !n.changed[path]:
			paths = append(paths, path)
		case child.Kind == shape.Object && !child.IsOutput():
			paths = append(paths, n.stable(child, steps)...)
		}
	}
	return paths
}

// followsRename reports whether an output held a name that the update changed.
// The runtime plans such an output as unknown even when it is stable.
func (n *Observations) followsRename(output, before, after value.Value) bool {
	return output.Kind() == value.KindString && slices.ContainsFunc(n.identity, func(path string) bool {
		name := before.At(path)
		return !name.Equal(after.At(path)) && strings.Contains(output.Text(), name.Text())
	})
}
