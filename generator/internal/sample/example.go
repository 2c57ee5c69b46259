package sample

import (
	"hash/crc32"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

// Example is an object that the provider's author wrote.
type Example struct {
	// Inputs are used as they are. One that is unknown is made up.
	Inputs value.Value
	// Names are the paths of the object's own names. They get the Maker's Unique, so
	// that an object which has the example's name is left alone.
	Names []string
	// Fixed are the paths of values that stand for other objects, as ids do. None is
	// made up or changed, though a list of them may lose an element.
	Fixed []string
	// Unset are the paths inside collections at which an element has null. No value is made up for them.
	Unset []string
}

func (e Example) isFixed(p place) bool { return slices.Contains(e.Fixed, p.path) }

// isAuthored reports whether the example has a known value for p.
func (p place) isAuthored() bool { return !p.authored.IsNull() && !p.authored.IsUnknown() }

// fromExample returns the example's value for a scalar.
func (m Maker) fromExample(p place) value.Value {
	written := p.parse(p.authored.Text()).Or(p.authored)
	if slices.Contains(m.Example.Names, p.path) {
		return m.marked(p, written.Text()).Or(written)
	}
	return written
}

// CanMark reports whether a name that the author wrote can be made unique to a run.
func CanMark(a *model.Attribute, name value.Value) bool {
	return !Maker{Unique: "pgverifyabcd1"}.marked(place{Attribute: a}, name.Text()).IsNull()
}

var uuid = regexp.MustCompile(`^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$`)

// marked returns a name that holds Unique and keeps the shape of the given one: for
// app-read, run1-app-read. It is null for a name that has no room for that, such as
// an address or one of an enum.
func (m Maker) marked(p place, name string) value.Value {
	_, isAddress := nextAddress(name)
	_, isNumber := new(big.Rat).SetString(name)
	switch {
	case p.Kind != model.String || p.Traits.JSON || p.Traits.AsNumber || keyMaterial.MatchString(name) || isNumber || isAddress || p.isClosed():
		return value.Null
	case uuid.MatchString(name) || p.Format == "uuid":
		return value.String(formatted("uuid", m.Unique, 1))
	}
	// In a path, the last step is the object's own, and those before it may have to exist.
	start := strings.LastIndex(strings.TrimRight(name, "/"), "/") + 1
	start += len(name[start:]) - len(strings.TrimLeft(name[start:], "*.@#_"))
	folder, own, mark := name[:start], name[start:], m.Unique
	if own != strings.ToLower(own) && own == strings.ToUpper(own) {
		mark = strings.ToUpper(mark)
	}
	separator := ""
	if i := strings.IndexAny(own, "-_ "); i >= 0 {
		separator = own[i : i+1]
	}
	rule := p.rule()
	tries := []string{folder + mark + separator + own, name + separator + mark, folder + mark, fit(mark, rule.MinLength, rule.MaxLength)}
	// A pattern may leave no room for Unique itself. Its checksum then picks the characters.
	for _, text := range append(tries, matches(rule, big.NewInt(int64(crc32.ChecksumIEEE([]byte(mark)))).String(), 1)...) {
		if v := value.String(text); text != name && rule.Violation(v) == "" {
			return v
		}
	}
	return value.Null
}
