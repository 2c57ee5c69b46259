package discover

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/naming"
)

// noun returns the singular of a route's last fixed segment.
func noun(r route) string {
	fixed := r.fixed()
	if len(fixed) == 0 {
		return ""
	}
	return word(fixed[len(fixed)-1])
}

func word(segment string) string {
	return naming.Singular(naming.Snake(cmp.Or(strings.TrimLeft(segment, "_"), segment)))
}

// draft is a candidate with the words that may yet go before its name.
type draft struct {
	*candidate
	parents, versions []string
}

// qualifiers picks one of a draft's lists of words.
type qualifiers func(*draft) *[]string

func parents(d *draft) *[]string  { return &d.parents }
func versions(d *draft) *[]string { return &d.versions }

// assignNames names each candidate by its noun. When several have one noun, each
// takes parent segments in front, so that no name depends on which came first:
// /orgs/{org}/hooks and /repos/{repo}/hooks are org_hook and repo_hook.
func assignNames(candidates []*candidate) {
	drafts := make([]*draft, len(candidates))
	for i, c := range candidates {
		drafts[i] = newDraft(c)
	}
	for _, tie := range ties(drafts) {
		dropShared(tie, parents)
		dropShared(tie, versions)
	}
	for changed := true; changed; {
		changed = qualify(drafts, parents) || qualify(drafts, versions)
	}
	taken := map[string]bool{}
	for _, d := range drafts {
		d.name = unusedName(d.name, func(name string) bool { return taken[name] })
		taken[d.name] = true
	}
}

func newDraft(c *candidate) *draft {
	d := &draft{candidate: c}
	for i, segment := range c.route.fixed() {
		if convention.VersionSegment.MatchString(segment) {
			d.versions = append(d.versions, naming.Snake("v"+strings.TrimPrefix(segment, "v")))
		} else if i > 0 || !convention.RootSegments.Has(segment) {
			d.parents = append(d.parents, word(segment))
		}
	}
	if last := len(d.parents) - 1; last >= 0 {
		c.name, d.parents = d.parents[last], d.parents[:last]
	} else if id := lastParameter(string(c.call)); id != "" {
		c.name = strings.TrimSuffix(word(id), "_id")
	} else {
		c.name = "root"
	}
	if last := len(d.parents) - 1; last >= 0 && strings.HasPrefix(c.name, "_") {
		c.name, d.parents = d.parents[last]+c.name, d.parents[:last] // The name starts with a digit, which Terraform refuses.
	}
	if tag := naming.Words(c.route.tag); len(tag) > 0 {
		c.name += "_" + strings.Join(tag, "_")
	}
	return d
}

// dropShared removes the leading words that all of a tie have, which tell nothing apart.
func dropShared(tie []*draft, source qualifiers) {
	first := source(tie[0])
	differs := func(d *draft) bool { return len(*source(d)) == 0 || (*source(d))[0] != (*first)[0] }
	for !slices.ContainsFunc(tie, differs) {
		for _, d := range tie {
			*source(d) = (*source(d))[1:]
		}
	}
}

// qualify puts one more word before each name that ties, and reports whether any had one.
func qualify(drafts []*draft, source qualifiers) (changed bool) {
	for _, tie := range ties(drafts) {
		for _, d := range tie {
			if words := source(d); len(*words) > 0 {
				last := len(*words) - 1
				d.name, *words, changed = (*words)[last]+"_"+strings.TrimPrefix(d.name, "_"), (*words)[:last], true
			}
		}
	}
	return changed
}

// ties returns the groups of drafts that have the same name.
func ties(drafts []*draft) [][]*draft {
	byName := map[string][]*draft{}
	for _, d := range drafts {
		byName[d.name] = append(byName[d.name], d)
	}
	var all [][]*draft
	for _, group := range byName {
		if len(group) > 1 {
			all = append(all, group)
		}
	}
	return all
}

// unusedName adds a number to a name that is taken. It is the last resort, for
// routes that no word tells apart.
func unusedName(name string, taken func(string) bool) string {
	unused := name
	for n := 2; taken(unused); n++ {
		unused = fmt.Sprintf("%s_%d", name, n)
	}
	return unused
}
