package adopt

import (
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/model"
)

// keepID gives the entry the old provider's string id, where the API's own id has not become it.
func (r *rewriter) keepID() {
	old, stated := r.old.child(idName), r.statedID()
	isAPIs := r.isPlaced(idName)
	if old == nil || !old.isOwnID() || isAPIs {
		r.keepImport(stated, isAPIs)
		return
	}
	template := stated
	if template == "" {
		template = r.guessID()
	}
	changes := []change{{label: "id: " + strconv.Quote(template), apply: func(d *draft) { d.ID = template }}}
	if r.inferred.root.Child(idName) != nil {
		// The API's id is an input here, or of a type that no string can stand for.
		aside := asideChange(r.draft.keyOf("", idName), idName)
		changes, r.spare = slices.Insert(changes, 0, aside), append(r.spare, aside.path)
	}
	if r.keep(changes); stated == "" && r.draft.ID != "" && !r.draft.isDataSource() {
		r.notes.add(guessedID, strconv.Quote(template))
	}
}

func (r *rewriter) isPlaced(path string) bool {
	return slices.ContainsFunc(r.placed, func(p placed) bool { return p.path == path })
}

// keepImport keeps the import format of a resource that has no id from a template.
func (r *rewriter) keepImport(stated string, hasAPIsID bool) {
	if r.draft.isDataSource() {
		return
	}
	isJoined := stated != "" && stated != "{id}"
	if isJoined {
		r.keep([]change{{label: "import: " + strconv.Quote(stated), apply: func(d *draft) { d.Import = []string{stated} }}})
	}
	// An id that is imported as org:17 is often stored so too, and would then lead to no object.
	if hasAPIsID && (isJoined || !slices.Equal(r.inferred.identity, []string{idName})) {
		r.notes.add(guessedID, "the API's id")
	}
}

// guessID joins the parts of the address that the old provider has too, or else gives the type's name. A part that
// old state lacks would be taken from the old id, so a wrong guess about it would read another object, or none.
func (r *rewriter) guessID() string {
	parts := r.inferred.identity
	if r.draft.isDataSource() {
		parts = r.inferred.parents
	}
	parts = slices.DeleteFunc(slices.Clone(parts), func(path string) bool { return !r.isPlaced(path) })
	if len(parts) == 0 {
		return r.old.name
	}
	return "{" + strings.Join(parts, "}/{") + "}"
}

// statedID returns the template for the format that the old descriptions give the ID.
// It returns "" unless each of the format's parts is clearly one attribute.
func (r *rewriter) statedID() string {
	text := r.old.description
	if id := r.old.child(idName); id != nil {
		text += "\n" + id.description
	}
	format, isClear := convention.StatedID(text), true
	var used []string
	template := convention.StatedIDPart.ReplaceAllStringFunc(format, func(part string) string {
		name := r.attributeCalled(wordsOf(part))
		isClear = isClear && name != "" && !slices.Contains(used, name)
		used = append(used, name)
		return "{" + name + "}"
	})
	if format != "" && (!isClear || used == nil) {
		r.notes.add(unreadID, format)
		return ""
	}
	return template
}

// attributeCalled returns the top-level attribute that has a name, or that had it in the API.
func (r *rewriter) attributeCalled(name words) string {
	best, found := 0.0, ""
	for _, p := range r.placed {
		if p.field == nil || p.path != p.old.name || p.old.element != "" || p.old.kind == model.Object {
			continue
		}
		nouns := words{wordsOf(r.old.name).last()}
		switch score := max(nameLikeness(name, wordsOf(p.old.name), nouns), nameLikeness(name, wordsOf(p.field.Name), nouns)-tie); {
		case score > best && score >= certain-tie:
			best, found = score, p.path
		case score == best:
			found = ""
		}
	}
	return found
}
