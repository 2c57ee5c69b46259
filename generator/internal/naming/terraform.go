package naming

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var identifier = regexp.MustCompile(`^[a-z_][a-z0-9_]*$`)

// reserved holds Terraform's meta-arguments, and the attribute that the runtime adds.
var reserved = []string{"connection", "count", "depends_on", "for_each", "lifecycle", "provider", "provisioner", "timeouts"}

// Valid reports whether Terraform takes name for an attribute or a block type.
func Valid(name string) bool { return identifier.MatchString(name) }

// Reserved reports whether name is taken at the top level of a block.
func Reserved(name string) bool { return slices.Contains(reserved, name) }

// Snake returns a Valid name in snake_case. A leading underscore is kept, since
// APIs use it to tell _id from id, and a leading digit gets one.
func Snake(name string) string {
	snake := strings.Join(Words(name), "_")
	switch {
	case snake == "":
		return fmt.Sprintf("_%x", name)
	case snake[0] > '9' && name[0] != '_':
		return snake
	case name[0] == '+':
		return "plus_" + snake
	case name[0] == '-':
		return "minus_" + snake
	}
	return "_" + snake
}

// TopLevel is Snake for an attribute at the top level of a block.
func TopLevel(name string) string {
	snake := Snake(name)
	if Reserved(snake) {
		return snake + "_value"
	}
	return snake
}
