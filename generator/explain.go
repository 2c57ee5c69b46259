package generator

import (
	"encoding/json"
	"io"

	"github.com/providergen/providergen/generator/internal/explain"
)

// ExplainOptions are the arguments of the explain command.
type ExplainOptions struct {
	// Config is the configuration's path. Empty means ConfigFile.
	Config string
	// Subject is RESOURCE or RESOURCE.attribute, with data. or ephemeral. in front
	// for those kinds. Empty means the whole provider.
	Subject string
	// JSON asks for JSON in place of a tree.
	JSON bool
}

// Explain writes how each attribute is modelled, why, where in the spec, and the
// configuration that would change it.
func Explain(w io.Writer, opts ExplainOptions) error {
	p, err := load(opts.Config)
	if err != nil {
		return err
	}
	next, err := p.nextRelease()
	if err != nil {
		return err
	}
	report, err := explain.Explain(next.provider, opts.Subject, p.doc.Locate)
	if err != nil {
		return err
	}
	if opts.JSON {
		return writeJSON(w, report)
	}
	_, err = io.WriteString(w, report.Text())
	return err
}

func writeJSON(w io.Writer, report any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(report)
}
