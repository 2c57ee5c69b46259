package fake

import (
	"slices"
	"sync"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Store holds objects by id. A test changes it directly to act outside Terraform.
type Store struct {
	mu      sync.Mutex
	ids     []string
	objects map[string]value.Value
}

// IDs lists the ids, oldest first.
func (s *Store) IDs() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.ids)
}

// Get returns an object, or null.
func (s *Store) Get(id string) value.Value {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.objects[id]
}

// Put adds or replaces an object.
func (s *Store) Put(id string, object value.Value) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.objects == nil {
		s.objects = map[string]value.Value{}
	}
	if _, exists := s.objects[id]; !exists {
		s.ids = append(s.ids, id)
	}
	s.objects[id] = object
}

// Set writes JSON at a dotted path of an object's keys. Null removes the key.
func (s *Store) Set(id, path, json string) {
	object := MergePatch(s.Get(id), value.Null.With(path, value.Null))
	s.Put(id, MergePatch(object, value.Null.With(path, value.MustParse(json))))
}

// Remove deletes an object.
func (s *Store) Remove(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.objects, id)
	s.ids = slices.DeleteFunc(s.ids, func(stored string) bool { return stored == id })
}
