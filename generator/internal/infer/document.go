package infer

import (
	"fmt"
	"path/filepath"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
)

// documentNotes tell where the spec as a whole is not read as its standard says.
func documentNotes(doc *spec.Document) (notes model.Reasons) {
	if doc.LaterVersion != "" {
		notes.Note("what is new in OpenAPI "+doc.LaterVersion, "providergen knows no version after "+spec.LatestVersion, "")
	}
	for _, at := range doc.ReplacedArrays {
		notes.Note(fmt.Sprintf("that the overlay action at %s:%d appends to an array", filepath.Base(at.File), at.Line),
			"that could change the schema, so the action replaces it", "opt_in: ["+string(config.OverlayAppend)+"]")
	}
	return notes
}
