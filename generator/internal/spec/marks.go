package spec

import (
	"strings"

	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/spec/jsontree"
	"github.com/providergen/providergen/templates/runtime/value"
)

// marksOf reads what a schema or a parameter tells other generators.
func marksOf(n jsontree.Node) (marks convention.Marks) {
	for _, member := range n.Members() {
		switch {
		case member.Key == "description", member.Key == "title":
			marks = marks.With(convention.DescriptionMarks(member.Text))
		case convention.IsMark(member.Key):
			marks = marks.With(convention.ExtensionMarks(member.Key, member.Value()))
		}
	}
	return marks
}

// withMarks returns s with the marks of the parameter that it describes.
func (s *Schema) withMarks(parameter jsontree.Node) *Schema {
	marks := marksOf(parameter)
	if len(marks) == 0 {
		return s
	}
	marked := *s
	marked.Marks = s.Marks.With(marks)
	return &marked
}

// Extension returns the value of an extension on an operation, without decoding the operation.
func (d *Document) Extension(call Call, name string) value.Value {
	d.mu.Lock()
	defer d.mu.Unlock()
	operation, _ := d.files.follow(d.items[call].child(strings.ToLower(call.Method))) // decoding reports a broken one
	return operation.Get(name).Value()
}
