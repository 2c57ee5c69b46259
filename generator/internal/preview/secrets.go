package preview

import (
	"slices"
	"strconv"
	"strings"

	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/value"
)

// hidden stands for a secret, as it does in the provider's own messages.
const hidden = "(sensitive)"

// secrets are the texts of one object that no report may show.
type secrets []string

var scrubber = client.New(client.Config{})

// hide returns a stored text without the secrets in it, however they are escaped.
// It is not for a whole message: to hide "admin" in /admin/users would give that password away.
func (s secrets) hide(text string) string {
	// A long secret cannot be inside a short text, and to search for a key or a certificate is slow.
	return scrubber.Scrub(text, slices.DeleteFunc(slices.Clone(s), func(secret string) bool {
		return len(strings.TrimSpace(secret)) > longestEscape*len(text)
	}))
}

// longestEscape bounds how much longer a secret can be than its spelling in another text: \u0041 is A.
const longestEscape = 6

// addAt adds what a state holds at a path, in which * is any element. Where the path cannot be
// followed, as into a set, it adds all that lies there.
func (s *secrets) addAt(v value.Value, path []string) {
	if len(path) == 0 || v.IsScalar() {
		s.add(v)
		return
	}
	step, rest := path[0], path[1:]
	index, err := strconv.Atoi(step)
	switch {
	case step == "":
		s.add(v)
	case step == value.Any && !v.Has(step):
		for _, item := range v.Items() {
			s.addAt(item, rest)
		}
		for _, field := range v.Fields() {
			s.addAt(field, rest)
		}
	case v.Kind() == value.KindMap:
		s.addAt(v.Field(step), rest)
	case err == nil:
		s.addAt(v.Item(index), rest)
	default: // A path may leave out the element of a one-element block.
		for _, item := range v.Items() {
			s.addAt(item, path)
		}
	}
}

// add adds each single value in v. That includes those in a JSON string, which an upgrade can make attributes of.
func (s *secrets) add(v value.Value) {
	if text := v.Text(); text != "" && !slices.Contains(*s, text) {
		*s = append(*s, text)
	}
	if content, isJSON := shape.ParseObjectOrArray(v); isJSON {
		v = content
	}
	for _, item := range v.Items() {
		s.add(item)
	}
	for _, field := range v.Fields() {
		s.add(field)
	}
}

// addCutFromID adds the values that were taken from a secret part of an id. Each is only a piece of that secret, and so would not be known for one.
func (s *secrets) addCutFromID(before, after value.Value, paths []string) {
	id := before.Field(idName).Text()
	shown := s.hide(id)
	for _, path := range paths {
		if part := after.At(path); shown != id && before.At(path).IsNull() && !strings.Contains(strings.ReplaceAll(shown, hidden, ""), part.Text()) {
			s.add(part)
		}
	}
}
