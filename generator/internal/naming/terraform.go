package naming

import (
	"fmt"
	"slices"
	"strings"
)

// reserved holds Terraform's meta-arguments, and the attribute that the runtime adds.
var reserved = []string{"connection", "count", "depends_on", "for_each", "lifecycle", "provider", "provisioner", "timeouts"}

// Valid reports whether Terraform takes name for an attribute or a block type.
func Valid(name string) bool {
	return name != "" && name[0] > '9' && !strings.ContainsFunc(name, func(r rune) bool {
		return r != '_' && (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
}

// Reserved reports whether name is taken at the top level of a block.
func Reserved(name string) bool { return slices.Contains(reserved, name) }

// Snake returns a Valid name in snake_case. A leading underscore is kept, since
// APIs use it to tell _id from id, and a leading digit gets one.
func Snake(name string) string {
	if isSnake(name) {
		return name
	}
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

// isSnake is a fast path, since most names need no splitting into words.
func isSnake(name string) bool {
	return isLower(name, 0) && Valid(name) && !strings.Contains(name, "__") && !strings.HasSuffix(name, "_")
}

// TopLevel is Snake for an attribute at the top level of a block.
func TopLevel(name string) string {
	snake := Snake(name)
	if Reserved(snake) {
		return snake + "_value"
	}
	return snake
}

// RefusedSettings are the names with which Terraform does not load a provider that has such a setting.
var RefusedSettings = []string{"alias", "version"}

// CutProvider returns a resource's name without the provider's at its start: server, for acme_server
// in the provider acme. It reports whether the name starts so, and what is left is a Valid name.
func CutProvider(name, provider string) (rest string, ok bool) {
	rest, ok = strings.CutPrefix(name, Snake(provider)+"_")
	return rest, ok && Valid(rest)
}
