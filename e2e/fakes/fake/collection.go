package fake

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Collection is a Store behind the usual operations. With no hooks it keeps what
// it is sent, under the ids "1", "2" and so on. PUT replaces and PATCH merges.
// Its exported handlers can also be mounted one by one, on paths with an {id}.
type Collection struct {
	Store

	// IDField holds an object's id. The default is "id".
	IDField string
	// NewID returns the id of the nth object.
	NewID func(n int, body value.Value) value.Value
	// Write returns what to store in place of next, or an error to answer 422
	// with. On create, old is null.
	Write func(r *Request, old, next value.Value) (value.Value, error)
	// Show returns what a reply says of a stored object.
	Show func(r *Request, stored value.Value) value.Value
	// Envelope and ListEnvelope are the dotted paths at which replies hold an
	// object and a list.
	Envelope, ListEnvelope string

	created int
}

// Mount serves c at path and path/{id}, and returns it.
func (s *Server) Mount(path string, c *Collection) *Collection {
	s.Handle("POST "+path, c.Create)
	s.Handle("GET "+path, c.List)
	s.Handle("GET "+path+"/{id}", c.Read)
	s.Handle("PUT "+path+"/{id}", c.Replace)
	s.Handle("PATCH "+path+"/{id}", c.Patch)
	s.Handle("DELETE "+path+"/{id}", c.Delete)
	return c
}

// Create stores a new object.
func (c *Collection) Create(r *Request) Reply {
	c.created++
	id := value.String(strconv.Itoa(c.created))
	if c.NewID != nil {
		id = c.NewID(c.created, r.JSON)
	}
	if !c.Get(id.Text()).IsNull() {
		return Error(http.StatusConflict, "already exists")
	}
	return c.save(r, http.StatusCreated, id, value.Null, r.JSON)
}

// List shows every object.
func (c *Collection) List(r *Request) Reply {
	var items []value.Value
	for _, id := range c.IDs() {
		items = append(items, c.show(r, c.Get(id)))
	}
	return Reply{JSON: value.Null.With(c.ListEnvelope, value.List(items...))}
}

// Read shows one object.
func (c *Collection) Read(r *Request) Reply {
	return c.Existing(r, func(stored value.Value) Reply { return c.reply(r, http.StatusOK, stored) })
}

// Replace stores the body in place of an object.
func (c *Collection) Replace(r *Request) Reply {
	return c.Existing(r, func(old value.Value) Reply {
		return c.save(r, http.StatusOK, old.At(c.idField()), old, r.JSON)
	})
}

// Patch merges the body into an object.
func (c *Collection) Patch(r *Request) Reply {
	return c.Existing(r, func(old value.Value) Reply {
		return c.save(r, http.StatusOK, old.At(c.idField()), old, MergePatch(old, r.JSON))
	})
}

// Delete removes an object.
func (c *Collection) Delete(r *Request) Reply {
	return c.Existing(r, func(value.Value) Reply {
		c.Remove(r.PathValue("id"))
		return Reply{Status: http.StatusNoContent}
	})
}

// Existing calls handle with the object that the request's {id} names, or answers 404.
func (c *Collection) Existing(r *Request, handle func(stored value.Value) Reply) Reply {
	stored := c.Get(r.PathValue("id"))
	if stored.IsNull() {
		return Error(http.StatusNotFound, "not found")
	}
	return handle(stored)
}

func (c *Collection) save(r *Request, status int, id, old, next value.Value) Reply {
	next = next.With(c.idField(), id)
	if c.Write != nil {
		var err error
		if next, err = c.Write(r, old, next); err != nil {
			return Error(http.StatusUnprocessableEntity, err.Error())
		}
	}
	c.Put(id.Text(), next)
	return c.reply(r, status, next)
}

func (c *Collection) reply(r *Request, status int, stored value.Value) Reply {
	return Reply{Status: status, JSON: value.Null.With(c.Envelope, c.show(r, stored))}
}

func (c *Collection) show(r *Request, stored value.Value) value.Value {
	if c.Show == nil {
		return stored
	}
	return c.Show(r, stored)
}

func (c *Collection) idField() string { return cmp.Or(c.IDField, "id") }
