package config

import (
	"cmp"
	"path"
)

// DefaultItems names the attribute that holds a plural data source's objects.
const DefaultItems = "items"

// fillDefaults sets what does not depend on the spec.
func (c *Config) fillDefaults() {
	c.Output = path.Clean(cmp.Or(c.Output, "internal/provider"))
	c.Package = cmp.Or(c.Package, path.Base(c.Output))
	if auth := c.Provider.Auth; auth != nil && auth.Token != nil && auth.Token.places() == 0 {
		auth.Token.Header, auth.Token.Prefix = "Authorization", cmp.Or(auth.Token.Prefix, "Bearer ")
	}
	for name, r := range c.Resources {
		r.Name, r.NewFields = name, cmp.Or(r.NewFields, c.NewFields)
		r.inherit(c)
	}
	for name, d := range c.DataSources {
		d.Name = name
		d.inherit(c)
		if d.plural() {
			d.Items = cmp.Or(d.Items, DefaultItems)
		}
	}
	for name, a := range c.Actions {
		a.Name = name
		a.inherit(c)
	}
	for name, e := range c.Ephemerals {
		e.Name = name
		e.inherit(c)
	}
}

func (d *DataSource) plural() bool { return d.Read == nil && d.List != nil && len(d.List.Match) == 0 }

func (k *Key) places() int {
	count := 0
	for _, place := range []string{k.Header, k.Query, k.Cookie} {
		if place != "" {
			count++
		}
	}
	return count
}
