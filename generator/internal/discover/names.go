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

func word(segment string) string { return naming.Singular(snake(segment)) }

func snake(segment string) string {
	return naming.Snake(cmp.Or(strings.TrimLeft(segment, "_"), segment))
}

// draft is a candidate with the words that may yet go before its name, the nearest last.
type draft struct {
	*candidate
	parents, versions []string
	// repeating is the name with the repeated words that it lacks, such as script_script_settings, or "".
	repeating string
}

// qualifiers picks one of a draft's lists of words.
type qualifiers func(*draft) *[]string

func parents(d *draft) *[]string  { return &d.parents }
func versions(d *draft) *[]string { return &d.versions }

// assignNames names each candidate after its path. When several get one name, each
// takes more words, so that no name depends on which came first: /orgs/{org}/rulesets
// and /repos/{repo}/rulesets are org_ruleset and repo_ruleset.
func (x *index) assignNames(candidates []*candidate) {
	outline := x.outline()
	drafts := make([]*draft, len(candidates))
	for i, c := range candidates {
		drafts[i] = x.newDraft(c, outline)
	}
	for _, tie := range ties(drafts) {
		// The resource that people should use keeps the plain name.
		isCurrent := func(d *draft) bool { return d.prefix == "" }
		for _, d := range tie {
			if d.prefix != "" && slices.ContainsFunc(tie, isCurrent) {
				d.name = d.prefix + "_" + d.name
			}
		}
	}
	keepOwners(drafts)
	for _, tie := range ties(drafts) {
		dropShared(tie, parents)
		dropShared(tie, versions)
	}
	for changed := true; changed; {
		changed = qualify(drafts, parents) || qualify(drafts, versions)
	}
	for _, tie := range ties(drafts) {
		x.tellApart(tie)
	}
	taken := map[string]bool{}
	for _, d := range drafts {
		d.name = unusedName(d.name, func(name string) bool { return taken[name] })
		taken[d.name] = true
	}
}

// withoutProvider takes the provider's name off the start of each name that stays clear without it,
// since Terraform puts it there anyway: /acme/instances gives acme_instance, and not acme_acme_instance.
func withoutProvider(provider string, candidates []*candidate) []*candidate {
	taken := map[string]bool{}
	for _, c := range candidates {
		taken[c.name] = true
	}
	for _, c := range candidates {
		if rest, ok := naming.CutProvider(c.name, provider); ok && !taken[rest] {
			c.name = rest
		}
	}
	return candidates
}

// keepOwners gives a name its scope back if another owner has the same thing. Beside
// org_actions_secret, a plain actions_secret would not say that it is a repository's.
func keepOwners(drafts []*draft) {
	owned := map[string]bool{}
	for _, d := range drafts {
		if owner, rest, _ := strings.Cut(d.name, "_"); convention.Owners.Has(owner) && d.offered == "" && strings.Contains(rest, "_") {
			owned[rest] = true
		}
	}
	for _, d := range drafts {
		if last := len(d.parents) - 1; owned[d.name] && last >= 0 && d.route.parameterCount() > 1 {
			d.name, d.parents = joinWords(d.parents[last], d.name), d.parents[:last]
		}
	}
}

// dropShared removes the words that all of a tie have, which tell nothing apart.
func dropShared(tie []*draft, source qualifiers) {
	for _, shared := range slices.Clone(*source(tie[0])) {
		if !slices.ContainsFunc(tie, func(d *draft) bool { return !slices.Contains(*source(d), shared) }) {
			for _, d := range tie {
				*source(d) = convention.Words(*source(d)).Without(shared)
			}
		}
	}
}

// qualify puts one more word before each name that ties, and reports whether any had one.
func qualify(drafts []*draft, source qualifiers) (changed bool) {
	for _, tie := range ties(drafts) {
		for _, d := range tie {
			if words := source(d); len(*words) > 0 {
				last := len(*words) - 1
				d.name, *words, changed = joinWords((*words)[last], d.name), (*words)[:last], true
			}
		}
	}
	return changed
}

// tellApart names candidates whose paths have the same words by the first thing that only one
// of them has: a word of its tags or its operation id, or the parameter that addresses it.
func (x *index) tellApart(tie []*draft) {
	if len(tie) == 2 && slices.Equal(tie[0].route.fixed(), tie[1].route.fixed()) && tie[0].singleton && tie[1].singleton {
		// Beside /policy/{id}/rules, /policy/rules is for the policy that needs no id.
		if tie[0].route.parameterCount() != tie[1].route.parameterCount() {
			d := slices.MinFunc(tie, func(a, b *draft) int { return a.route.parameterCount() - b.route.parameterCount() })
			d.name = "default_" + d.name
			return
		}
	}
	words := make([][]string, len(tie))
	uses := map[string]int{}
	for i, d := range tie {
		said := x.tags(d.creates[0]) + " " + x.operation(d.creates[0]).ID
		for _, w := range naming.Words(said) {
			w = naming.Singular(w)
			if !slices.Contains(words[i], w) && !strings.Contains(d.name, w) && len(w) > 2 && w[0] > '9' && !convention.OperationVerbs.Has(w) {
				words[i] = append(words[i], w)
				uses[w]++
			}
		}
		uses["{"+lastParameter(string(d.call))]++
	}
	for i, d := range tie {
		own, parameter := slices.IndexFunc(words[i], func(w string) bool { return uses[w] == 1 }), lastParameter(string(d.call))
		switch {
		case d.repeating != "":
			d.name = d.repeating
		case slices.ContainsFunc(tie, func(other *draft) bool { return other.repeating != "" }):
		case own >= 0:
			d.name = joinWords(words[i][own], d.name)
		case d.route.isItem() && uses["{"+parameter] == 1 && !convention.IDs.Ends(snake(parameter)):
			d.name += "_by_" + strings.TrimPrefix(snake(parameter), "_")
		}
	}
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
