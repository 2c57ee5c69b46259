package checks

import (
	"slices"
	"strings"
	"sync"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/value"
)

const hidden = "(sensitive)"

// secrets holds the texts that no report may show: values from the environment, and those of sensitive attributes.
type secrets struct {
	mu    sync.Mutex
	texts []string
}

func (s *secrets) add(texts ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, text := range texts {
		if text != "" && !slices.Contains(s.texts, text) {
			s.texts = append(s.texts, text)
		}
	}
}

// redact hides the secrets in a text, and the provider's credentials.
func (s *Suite) redact(text string) string {
	s.secrets.mu.Lock()
	defer s.secrets.mu.Unlock()
	return s.Scrub(text, s.secrets.texts)
}

// noteSecrets remembers the sensitive texts in a real object. A made-up one is no secret, and to hide it would
// hide the names of objects. An output is never made up, though it may hold a name: db://pgverify1:hunter2@host.
func (s *Suite) noteSecrets(root *model.Attribute, object value.Value) {
	var note func(a *model.Attribute, v value.Value) value.Value
	note = func(a *model.Attribute, v value.Value) value.Value {
		if v.Kind() == value.KindString && (a.Mode == model.Computed || !strings.Contains(v.Text(), s.Prefix)) {
			s.secrets.add(v.Text())
		}
		return v.Each(func(inner value.Value) value.Value { return note(a, inner) })
	}
	if s.Real {
		replaceSensitive(root, object, note)
	}
}

func hideSensitive(a *model.Attribute, v value.Value) value.Value {
	return replaceSensitive(a, v, func(*model.Attribute, value.Value) value.Value { return value.String(hidden) })
}

func replaceSensitive(a *model.Attribute, v value.Value, with func(*model.Attribute, value.Value) value.Value) value.Value {
	switch {
	case a == nil || v.IsNull():
		return v
	case a.Sensitive || a.WriteOnly:
		return with(a, v)
	case a.Element != nil:
		return v.Each(func(element value.Value) value.Value { return replaceSensitive(a.Element, element, with) })
	}
	for name, field := range v.Fields() {
		v = v.Set([]string{name}, replaceSensitive(a.Child(name), field, with))
	}
	return v
}
