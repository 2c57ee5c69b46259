package adopt

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
)

// A match's score is from 0 to 1, half for its name and half for its shape.
const (
	// clearScore is the least score of a match, and clearMargin its least lead over any other.
	clearScore  = 0.7
	clearMargin = 0.06
	// closeScore is the least score of a candidate that a finding names.
	closeScore = 0.45
	// leastShape is the share of the old attributes that a match must hold, by weight.
	leastShape = 0.4
	// strongShape is that share where one name has a word that the other cannot account for.
	strongShape = 0.8
)

// match is an old schema with one candidate.
type match struct {
	old       *oldAttribute
	candidate *candidate
	// oldName and name hold the words of the two names, and summary those that describe the candidate's call.
	oldName, name, summary words
	draft                  draft
	inferred               *inferred
	pairing                *pairing
	score                  float64
	// doubt says why the score is not enough, however high it is.
	doubt string
}

// rank returns the candidates that an old schema is close to, the best first.
func (a *adopter) rank(old *oldAttribute, candidates []*candidate) (ranked []*match) {
	name := wordsOf(old.name)
	for _, c := range candidates {
		if own := c.name.splitLike(name); !name.hasLike(own.last()) && !own.hasLike(name.last()) && !name.same(own) {
			continue
		}
		var best *match
		for _, d := range c.drafts(old) {
			if m := a.try(old, c, d); m != nil && (best == nil || m.isBetterThan(best)) {
				best = m
			}
		}
		if best != nil && best.score >= closeScore {
			ranked = append(ranked, best)
		}
	}
	slices.SortStableFunc(ranked, func(x, y *match) int { return cmp.Compare(y.score, x.score) })
	return ranked
}

func (m *match) isBetterThan(other *match) bool {
	if (m.doubt == "") != (other.doubt == "") {
		return m.doubt == ""
	}
	return m.score > other.score
}

// try scores one draft. It returns nil if inference refuses that.
func (a *adopter) try(old *oldAttribute, c *candidate, d draft) *match {
	found, err := d.infer(a.doc)
	if err != nil {
		return nil
	}
	oldName := wordsOf(old.name)
	m := &match{old: old, candidate: c, oldName: oldName, name: c.name.splitLike(oldName), summary: summaryOf(a.doc, c.call), draft: d, inferred: found}
	m.pairing = (&pairer{found, words{oldName.last(), m.name.last()}, a.words}).pairRoot(old)
	held := m.pairing.shareHeld()
	m.score = (m.nameScore() + 0.75*held + 0.25*m.pairing.shareFilled()) / 2
	if d.isDataSource() && d.Read == nil && d.items == "" {
		m.score -= clearMargin // A call that reads the one object is likelier than a search of some list.
	}
	m.doubt = m.findDoubt(held, a.settings)
	return m
}

// nameScore says how well each name accounts for the words of the other. A word that a name lacks may be in its context.
func (m *match) nameScore() float64 {
	if m.oldName.same(m.name) {
		return 1
	}
	return 0.6*accounted(m.oldName, m.name, m.context()) + 0.4*accounted(m.name, m.oldName, m.oldContext())
}

// strayOld returns the words of the old name that the candidate cannot account for, and strayNew the reverse.
func (m *match) strayOld() words { return stray(m.oldName, m.name, m.context()) }
func (m *match) strayNew() words { return stray(m.name, m.oldName, m.oldContext()) }

func stray(name, other, context words) words {
	if name.same(other) {
		return nil
	}
	return name.lacking(slices.Concat(other, context))
}

func (m *match) oldContext() words {
	context := proseOf(m.old.description)
	for _, child := range m.old.children {
		if child.mode == model.Required {
			context = append(context, wordsOf(child.name)...)
		}
	}
	return context
}

func (m *match) context() words {
	return slices.Concat(m.candidate.paths.splitLike(m.oldName), m.summary)
}

func accounted(name, other, context words) float64 {
	sum := 0.0
	for _, word := range name {
		switch {
		case other.has(word):
			sum++
		case other.hasLike(word):
			sum += 0.85
		case context.hasLike(word):
			sum += 0.7
		}
	}
	return ratio(sum, float64(len(name)), 0)
}

// weight is how much an old attribute says about what its resource is.
func weight(old *oldAttribute) float64 {
	switch {
	case old.isOwnID():
		return 0
	case old.mode == model.Required:
		return 3
	case old.mode == model.Computed && !old.holdsObjects():
		return 0.5
	}
	return 1
}

// shareHeld returns the share of the old attributes that have a field. An object counts by what it holds.
func (g *pairing) shareHeld() float64 { return g.share(weight) }

// shareOfOutputs is the same for what a data source returns, since its arguments alone fit any call below the same parents.
func (g *pairing) shareOfOutputs() float64 {
	return g.share(func(old *oldAttribute) float64 {
		if old.mode == model.Required || old.mode == model.Optional {
			return 0
		}
		return weight(old)
	})
}

func (g *pairing) share(weight func(*oldAttribute) float64) float64 {
	var held, all float64
	for _, p := range g.pairs {
		share := 1.0
		switch {
		case p.inside != nil:
			share = (1 + p.inside.shareHeld()) / 2
		case p.old.isInput() && p.field.Mode == model.Computed:
			share = 0.75 // Users could no longer set it.
		}
		held, all = held+share*weight(p.old), all+weight(p.old)
	}
	for _, old := range g.unpaired {
		if all += weight(old); g.near[old] != nil {
			held += weight(old) / 2
		}
	}
	return ratio(held, all, 0)
}

// shareFilled returns the share of the API's required inputs that an old attribute fills.
func (g *pairing) shareFilled() float64 {
	var filled, missing float64
	for _, p := range g.pairs {
		switch {
		case p.field == nil || p.field.Mode != model.Required:
		case p.field.isParameter && p.old.mode == model.Optional:
			missing++ // The old provider also worked without it, so by another path.
		default:
			filled++
		}
	}
	for _, f := range g.spare {
		if f.Mode == model.Required && !g.isFlattened(f) {
			missing++
		}
	}
	return ratio(filled, filled+missing, 1)
}

// isFlattened reports whether an old attribute is a field inside f.
func (g *pairing) isFlattened(f *field) bool {
	return slices.ContainsFunc(g.pairs, func(p *pair) bool { return p.field != nil && slices.Contains(p.field.via, f.Attribute) })
}

// findDoubt looks for a sign that the two are different objects, which a high score cannot outweigh.
func (m *match) findDoubt(held float64, settings *oldAttribute) string {
	if parent := m.unfilledParent(settings); parent != "" {
		return "no old attribute fills its parameter " + parent
	}
	for _, old := range m.pairing.unpaired {
		isAddress := convention.IDs.Ends(old.name) || convention.Owners.Has(old.name) || m.draft.isDataSource()
		if old.mode == model.Required && isAddress && m.pairing.near[old] == nil {
			return "it has no place for the required " + old.name
		}
	}
	isPlural := func(name string) bool { return naming.Singular(name) != name }
	switch lacking := m.strayOld(); {
	case !m.oldName.same(m.name) && !m.name.hasLike(m.oldName.last()) && !m.isCalledByOldName():
		return "its name lacks the word " + m.oldName.last()
	case len(lacking) > 0 && held < strongShape:
		return "its name lacks the word " + lacking[0]
	case !m.oldName.same(m.name) && !m.oldName.hasLike(m.name.last()) && (held < strongShape || m.draft.isDataSource()):
		return "the old name lacks the word " + m.name.last()
	case len(m.strayOld()) > 0 && len(m.strayNew()) > 0:
		return "its name has " + m.strayNew()[0] + ", where the old one has " + m.strayOld()[0]
	case !m.draft.isDataSource() && isPlural(m.old.name) != isPlural(m.draft.Name) && m.pairing.shareFilled() < 1:
		return "one is a single object and the other a whole set"
	case m.draft.items != "" && !slices.ContainsFunc(m.pairing.pairs, m.holdsItems):
		return "its objects have few of the old attributes"
	case !m.draft.isDataSource() && held < leastShape, m.draft.isDataSource() && m.pairing.shareOfOutputs() < leastShape:
		return "it has few of the old attributes"
	}
	return ""
}

// isCalledByOldName reports whether the summary has the old name's last two words, as "Create a robot account" does for robot_account.
func (m *match) isCalledByOldName() bool {
	n := len(m.oldName)
	return n >= 2 && m.oldName[n-2] == m.name.last() && strings.Contains(" "+strings.Join(m.summary, " ")+" ", " "+strings.Join(m.oldName[n-2:], " ")+" ")
}

func (m *match) holdsItems(p *pair) bool {
	return p.old.name == m.draft.items && p.inside != nil && p.inside.shareHeld() >= leastShape
}

// unfilledParent returns a parameter of the candidate's path that nothing in the old provider accounts for, or "".
// A setting may have filled one. A parent that the old resource gives in another form, such as a repository's
// number for {owner}/{repo}, accounts for those before it too.
func (m *match) unfilledParent(settings *oldAttribute) string {
	for _, name := range slices.Backward(m.inferred.parents) {
		i := slices.IndexFunc(m.pairing.spare, func(f *field) bool { return f.Name == name })
		switch {
		case i < 0 || settings.child(name) != nil:
		case m.pairing.isNear(m.pairing.spare[i]):
			return ""
		default:
			return name
		}
	}
	return ""
}

// winner returns the match that has clear evidence and a clear lead, or nil.
// A candidate that is in doubt cannot win, but it can keep a weaker one from winning.
func winner(ranked []*match) *match {
	if len(ranked) == 0 || ranked[0].doubt != "" || ranked[0].score < clearScore {
		return nil
	}
	for _, other := range ranked[1:] {
		if other.doubt == "" && ranked[0].score-other.score < clearMargin {
			return nil
		}
	}
	return ranked[0]
}

// dropContested puts in doubt each winner whose candidate another old resource has an equal or better claim to.
// Two resources over one operation differ in a way that the dump does not show, such as a constant in the request.
func dropContested(winners []*match) {
	for _, m := range winners {
		for _, other := range winners {
			if other != m && other.candidate == m.candidate && m.score-other.score < clearMargin {
				m.doubt = "the old " + other.old.name + " fits it as well"
			}
		}
	}
}
