package discover

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/naming"
)

var version = regexp.MustCompile(`^(v\d+([._]\d+)*((alpha|beta)\d*)?|[\d._-]+)$`)

// noun returns the singular of a route's last fixed segment.
func noun(r route) string {
	fixed := r.fixed()
	if len(fixed) == 0 {
		return ""
	}
	return word(fixed[len(fixed)-1])
}

func word(segment string) string { return naming.Singular(naming.Snake(segment)) }

// draft is a candidate with the words that may yet go before its name.
type draft struct {
	*candidate
	parents, versions []string
}

// assignNames names each candidate by its noun. All that tie take parent
// segments in front, so that no name depends on which came first.
func assignNames(candidates []*candidate) {
	drafts := make([]*draft, len(candidates))
	for i, c := range candidates {
		drafts[i] = newDraft(c)
	}
	for _, tie := range ties(drafts) {
		dropSharedParents(tie)
	}
	for qualify(drafts, func(d *draft) *[]string { return &d.parents }) ||
		qualify(drafts, func(d *draft) *[]string { return &d.versions }) {
	}
	taken := map[string]bool{}
	for _, d := range drafts {
		d.name = unusedName(d.name, func(name string) bool { return taken[name] })
		taken[d.name] = true
	}
}

func newDraft(c *candidate) *draft {
	d := &draft{candidate: c}
	for _, segment := range c.route.fixed() {
		if version.MatchString(segment) {
			d.versions = append(d.versions, naming.Snake("v"+strings.TrimPrefix(segment, "v")))
		} else {
			d.parents = append(d.parents, word(segment))
		}
	}
	if last := len(d.parents) - 1; last >= 0 {
		c.name, d.parents = d.parents[last], d.parents[:last]
	} else if own := lastParameter(string(c.call)); own != "" {
		c.name = strings.TrimSuffix(word(own), "_id")
	} else {
		c.name = "root"
	}
	if tag := naming.Words(c.route.tag); len(tag) > 0 {
		c.name += "_" + strings.Join(tag, "_")
	}
	return d
}

// dropSharedParents removes the leading parents that all of a tie have, which tell nothing apart.
func dropSharedParents(tie []*draft) {
	differs := func(d *draft) bool { return len(d.parents) == 0 || d.parents[0] != tie[0].parents[0] }
	for !slices.ContainsFunc(tie, differs) {
		for _, d := range tie {
			d.parents = d.parents[1:]
		}
	}
}

// qualify puts one more word before each name that ties, and reports whether any had one.
func qualify(drafts []*draft, source func(*draft) *[]string) (changed bool) {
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

// unusedName is the last resort, for routes that no word tells apart.
func unusedName(name string, taken func(string) bool) string {
	unused := name
	for n := 2; taken(unused); n++ {
		unused = fmt.Sprintf("%s_%d", name, n)
	}
	return unused
}
