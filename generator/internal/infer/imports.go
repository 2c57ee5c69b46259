package infer

import (
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/attributes"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// importFormats returns a resource's own formats of import ID: those that it lists, and then its id if that is enough to find the object.
func importFormats(cfg *config.Resource, r *model.Resource) ([]api.TextTemplate, error) {
	var formats []api.TextTemplate
	at := cfg.At("import")
	for _, text := range cfg.Import {
		format := api.TextTemplate(text)
		for _, path := range format.Paths() {
			if _, err := attributes.Named(r.Root, path, at, false); err != nil {
				return nil, err
			}
		}
		if !canBeSplit(format) {
			return nil, at.Errorf("the import ID %s does not show where one part ends and the next begins", text).WithFix("name each attribute once, and put a separator between them")
		}
		if path := unknownPart(r, format); path != "" {
			return nil, at.Errorf("the import ID %s does not give %s, which addresses the object", text, path).
				WithFix("add {%s} to it, or say how to find that with `attributes: {%[1]s: {lookup: CALL}}`", path)
		}
		formats = append(formats, format)
	}
	if id := api.TextTemplate(cfg.ID); len(id.Paths()) > 0 && canBeSplit(id) && unknownPart(r, id) == "" && !slices.Contains(formats, id) {
		formats = append(formats, id)
	}
	return formats, nil
}

// canBeSplit reports whether a format names each attribute once, with text between each two.
func canBeSplit(format api.TextTemplate) bool {
	paths, literals := format.Paths(), api.ParseTemplate(string(format)).Literals
	return len(paths) == 0 || len(slices.Compact(slices.Sorted(slices.Values(paths)))) == len(paths) && !slices.Contains(literals[1:len(paths)], "")
}

// unknownPart returns a part of the identity that neither an ID in this format nor any lookup gives, or "".
func unknownPart(r *model.Resource, format api.TextTemplate) string {
	known := format.Paths()
	isUnknown := func(path string) bool { return !slices.Contains(known, path) }
	for _, lookup := range r.API.Lookups {
		if !slices.ContainsFunc(lookup.Arguments(), isUnknown) {
			known = append(known, lookup.Path)
		}
	}
	if i := slices.IndexFunc(r.API.Identity, isUnknown); i >= 0 {
		return r.API.Identity[i]
	}
	return ""
}
