package discover

import (
	"path"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/fault"
)

// subject is what a glob is matched against.
type subject struct {
	name  string
	paths []string
}

// filter keeps the items that Include and Exclude allow. A glob that matches
// nothing is a mistake, since it would quietly give the wrong provider.
func filter[T any](opts Options, items []T, describe func(T) subject) ([]T, error) {
	matches := func(glob string, item T) bool { return describe(item).matches(opts.Name, glob) }
	for _, glob := range slices.Concat(opts.Include, opts.Exclude) {
		if _, err := path.Match(glob, ""); err != nil {
			return nil, fault.New("%q is not a valid glob", glob).WithFix("close each [, or put \\ before it")
		}
		if !slices.ContainsFunc(items, func(item T) bool { return matches(glob, item) }) {
			var names []string
			for _, item := range items {
				names = append(names, describe(item).name)
			}
			return nil, fault.New("the glob %q matches no resource", glob).
				WithFix("match a whole name or path, such as 'dns_*' or '/zones/*'").Suggest(glob, names)
		}
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool {
		hit := func(glob string) bool { return matches(glob, item) }
		return len(opts.Include) > 0 && !slices.ContainsFunc(opts.Include, hit) || slices.ContainsFunc(opts.Exclude, hit)
	}), nil
}

func (s subject) matches(provider, glob string) bool {
	texts := s.paths
	if s.name != "" {
		texts = append([]string{s.name, provider + "_" + s.name}, texts...)
	}
	// The * of path.Match stops at a slash, so slashes are replaced on both sides.
	hide := func(text string) string { return strings.ReplaceAll(text, "/", "\x00") }
	return slices.ContainsFunc(texts, func(text string) bool {
		matched, _ := path.Match(hide(glob), hide(text)) // The glob was checked by filter.
		return matched
	})
}

func (c *candidate) subject() subject {
	s := subject{c.name, []string{c.call.Path()}}
	if len(c.creates) > 0 {
		s.paths = append(s.paths, c.creates[0].Path())
	}
	return s
}
