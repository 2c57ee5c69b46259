package runtime

import (
	"errors"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/diag"

	"github.com/providergen/providergen/templates/runtime/block"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/tfvalue"
	"github.com/providergen/providergen/templates/runtime/value"
)

// report adds an operation's warnings, and its error if there is one. An API error goes on
// each attribute that it names, so that Terraform shows the line of the configuration.
func (m *managed) report(diagnostics *diag.Diagnostics, operation string, o *Operation, err error) {
	root := m.compile().Shape
	addWarnings(diagnostics, root, o.result.Warnings)
	if err == nil {
		return
	}
	failure := shape.Notice{Summary: fmt.Sprintf("Cannot %s %s", operation, m.typeName), Detail: err.Error()}
	var failures []shape.Notice
	if refusal, ok := errors.AsType[*client.Error](err); ok {
		for _, field := range refusal.Fields {
			onField := failure
			if onField.Path = root.PathFromWire(value.SplitPath(field.Path)); len(onField.Path) == 0 {
				continue // The API names a field that is no attribute.
			}
			if isBesideASecret(root, o.Config.Or(o.prior), onField.Path) {
				continue
			}
			if len(failures) > 0 {
				// The first diagnostic has the whole error already. An older Terraform shows only the resource's line for a nested attribute.
				onField.Detail = onField.Path.String() + ": " + field.Message
			}
			failures = append(failures, onField)
		}
	}
	if failures == nil {
		failures = append(failures, failure)
	}
	addErrors(diagnostics, root, failures)
}

// isBesideASecret reports whether a path lies in a top-level attribute that has a secret nested in it. Terraform prints whole
// lines with a diagnostic, and all of an expression such as concat(…), so one that points there could show the secret.
func isBesideASecret(root *shape.Node, config value.Value, path shape.Path) bool {
	whole := config.Field(path[0].Name)
	return !whole.IsScalar() && len(root.Child(path[0].Name).Secrets(whole)) > 0
}

func addWarnings(diagnostics *diag.Diagnostics, root *shape.Node, notices []shape.Notice) {
	// Terraform folds warnings with the same summary into one, which would hide the other attributes.
	for _, n := range notices {
		if len(n.Path) > 0 {
			n.Summary += ": " + n.Path.String()
		}
		diagnostics.Append(atAttribute(root, n, diag.NewWarningDiagnostic(n.Summary, n.Detail)))
	}
}

func addErrors(diagnostics *diag.Diagnostics, root *shape.Node, notices []shape.Notice) {
	for _, n := range notices {
		diagnostics.Append(atAttribute(root, n, diag.NewErrorDiagnostic(n.Summary, n.Detail)))
	}
}

// atAttribute points a diagnostic at its notice's attribute, if it has one.
func atAttribute(root *shape.Node, n shape.Notice, d diag.Diagnostic) diag.Diagnostic {
	if len(n.Path) == 0 {
		return d
	}
	return diag.WithPath(tfvalue.Path(block.Path(root, n.Path)), d)
}
