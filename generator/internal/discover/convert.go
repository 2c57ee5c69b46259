package discover

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/naming"
)

// conversion is one entry of a foreign configuration.
type conversion struct {
	name    string
	calls   []*foreignCall
	convert func()
}

func (c conversion) subject() subject {
	s := subject{name: c.name}
	for _, call := range c.calls {
		s.paths = append(s.paths, call.Path)
	}
	return s
}

// convert fills the configuration from a foreign one.
func (p *proposer) convert() error {
	foreign, err := loadForeign(p.opts.From)
	if err != nil {
		return err
	}
	conversions, err := filter(p.opts, p.conversions(foreign), conversion.subject)
	if err != nil {
		return err
	}
	if err := p.checkCalls(conversions); err != nil {
		return err
	}
	for _, c := range conversions {
		c.convert()
	}
	p.convertSettings(foreign.Provider.SchemaRef, foreign.Provider.Ignores)
	return nil
}

// conversions lists data sources first, so that they keep their names when more are added.
func (p *proposer) conversions(foreign *foreignConfig) []conversion {
	var all []conversion
	for _, name := range slices.Sorted(maps.Keys(foreign.DataSources)) {
		d := foreign.DataSources[name]
		all = append(all, conversion{name, []*foreignCall{d.Read}, func() {
			p.convertDataSource(naming.Snake(name), d.Read.call(), d.Schema)
		}})
	}
	for _, name := range slices.Sorted(maps.Keys(foreign.Resources)) {
		r := foreign.Resources[name]
		calls := slices.DeleteFunc([]*foreignCall{r.Create, r.Read, r.Update, r.Delete}, func(c *foreignCall) bool { return c == nil })
		all = append(all, conversion{name, calls, func() {
			p.convertResource(config.Resource{
				Block:  config.Block{Name: naming.Snake(name)},
				Create: operation(r.Create.call()), Read: operation(r.Read.call()),
				Update: operation(r.Update.call()), Delete: operation(r.Delete.call()),
			}, r.Schema)
		}})
	}
	return all
}

func (p *proposer) checkCalls(conversions []conversion) error {
	var missing []error
	for _, c := range conversions {
		for _, call := range c.calls {
			if !p.doc.Has(string(call.call())) {
				_, err := p.doc.Operation(string(call.call()))
				missing = append(missing, fault.Place(err, call.Position))
			}
		}
	}
	return errors.Join(missing...)
}

func (p *proposer) convertResource(entry config.Resource, schema foreignSchema) {
	entry.Identity = pathAliases(schema, callsOf(&entry)...)
	t := p.try(entry)
	if t.err != nil {
		p.skip(entry.Name, entry.Read.Call, t.err)
		return
	}
	t = p.completed(t)
	p.convertSchema(&t.entry.Block, schema, t.model.Root, func() error {
		for _, path := range t.model.API.Identity {
			if a := t.entry.Attributes[path]; a != nil && a.Mode == config.ModeIgnore {
				return errors.New("it identifies the object")
			}
		}
		return p.try(t.entry).err
	})
	if t.entry.Delete == nil {
		t.entry.Notes = append(t.entry.Notes, forgetsNote)
		p.note(entry.Name, "neither the file nor the spec has a delete, so destroy only forgets the object")
	}
	p.addResource(t)
}

// completed adds the update and delete that the spec has at the read's path. The
// other tool generates no calls, so its users have no reason to list them.
func (p *proposer) completed(t trial) trial {
	item := parseRoute(t.entry.Read.Call.Path())
	if t.entry.Update == nil {
		if t = p.withBestUpdate(t, &candidate{updates: p.each(item, patch, put)}); t.entry.Update != nil {
			p.note(t.entry.Name, "added the spec's update, %s", t.entry.Update.Call)
		}
	}
	if entry := t.entry; entry.Delete == nil && p.call(item, remove) != "" {
		entry.Delete = operation(p.call(item, remove))
		if with := p.try(entry); with.err == nil {
			t = with
			p.note(entry.Name, "added the spec's delete, %s", entry.Delete.Call)
		}
	}
	return t
}

func (p *proposer) convertDataSource(name string, call config.Call, schema foreignSchema) {
	entry := &config.DataSource{Block: config.Block{Name: name, Identity: pathAliases(schema, string(call))}}
	if isArray(p.operation(call).Result()) {
		// The other tool names the collection after the data source.
		entry.List, entry.Items = operation(call), name
	} else {
		entry.Read = operation(call)
	}
	source, err := TryDataSource(p.doc, entry)
	if err != nil {
		p.skip("data."+name, call, err)
		return
	}
	p.convertSchema(&entry.Block, schema, source.Root, func() error {
		_, err := TryDataSource(p.doc, entry)
		return err
	})
	p.config.DataSources[name] = entry
}

func (p *proposer) convertSettings(ref string, ignores []string) {
	if ref == "" {
		return
	}
	settings, err := infer.Settings(p.doc, &config.Provider{SchemaRef: ref})
	if err != nil {
		p.note("provider", "dropped schema_ref: %s", Reason(err))
		return
	}
	p.config.Provider.SchemaRef = ref
	for _, foreign := range ignores {
		if path, err := terraformPath(settings, foreign); err == nil {
			p.config.Provider.Ignores = append(p.config.Provider.Ignores, path)
		} else {
			p.note("provider", "dropped the ignore of %s: %v", foreign, err)
		}
	}
}

func (p *proposer) note(name, format string, args ...any) {
	p.Notes = append(p.Notes, name+": "+fmt.Sprintf(format, args...))
}
