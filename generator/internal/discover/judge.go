package discover

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// trial is a configuration entry with what inference made of it.
type trial struct {
	entry config.Resource
	model *model.Resource
	err   error
}

func (x *index) try(entry config.Resource) trial {
	resource, err := withoutClashes(&entry.Block, func() (*model.Resource, error) { return infer.Resource(x.doc, &entry) })
	return trial{entry, resource, err}
}

func (x *index) tryDataSource(entry *config.DataSource) (*model.DataSource, error) {
	return withoutClashes(&entry.Block, func() (*model.DataSource, error) { return infer.DataSource(x.doc, entry) })
}

// withoutClashes builds a block, renaming each property whose Terraform name another has.
func withoutClashes[M any](block *config.Block, build func() (*M, error)) (*M, error) {
	for {
		built, err := build()
		clash, ok := errors.AsType[*infer.NameClash](err)
		if !ok || block.Attributes[clash.Path] != nil {
			return built, err
		}
		override(block, clash.Path, func(a *config.Attribute) {
			a.Name, a.Notes = clash.Name, []string{"Renamed, since " + reason(err)}
		})
	}
}

// override changes an attribute's entry, and leaves earlier copies of the block as they were.
func override(block *config.Block, path string, change func(*config.Attribute)) {
	var changed config.Attribute
	if earlier := block.Attributes[path]; earlier != nil {
		changed = *earlier
	}
	change(&changed)
	all := map[string]*config.Attribute{}
	maps.Copy(all, block.Attributes)
	all[path] = &changed
	block.Attributes = all
}

// judgeAll returns the outcome for each candidate.
func (x *index) judgeAll(candidates []*candidate) []trial {
	trials := make([]trial, len(candidates))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range candidates {
		group.Go(func() error {
			trials[i] = x.judge(c)
			return nil
		})
	}
	_ = group.Wait() // each trial holds its own error
	return trials
}

// judge builds a candidate's entry one operation at a time, keeping what inference accepts.
func (x *index) judge(c *candidate) trial {
	if c.lack != "" {
		return trial{err: errors.New(c.lack)}
	}
	t := x.firstThatWorks(c)
	if t.err == nil && c.deleteField != "" {
		t = x.withDeleteByBody(t, c)
	}
	if t.err != nil {
		return t
	}
	t = x.withBestUpdate(t, c)
	if c.singleton && !slices.ContainsFunc(t.model.Root.Attributes, isReadBack) {
		return trial{err: errors.New("it returns nothing of what is written to it")}
	}
	if c.list != "" {
		listed := t.entry
		listed.List = operation(c.list)
		if with := x.try(listed); with.err == nil {
			t = with
		}
	}
	x.advise(&t, c)
	return t
}

// firstThatWorks tries each way to create. When none works, the error is the preferred one's.
func (x *index) firstThatWorks(c *candidate) trial {
	read, err := x.readOf(c)
	if err != nil {
		return trial{err: err}
	}
	var failed trial
	for _, create := range c.creates {
		entry := config.Resource{Block: config.Block{Name: c.name}, Create: operation(create), Read: read}
		if c.deleteField == "" {
			entry.Delete = c.addressed(c.delete)
		}
		t := x.try(entry)
		if t.err == nil {
			return t
		}
		failed.err = cmp.Or(failed.err, t.err)
	}
	return failed
}

// readOf returns the operation that reads the object. In a list, it is matched
// by the attribute that the item's own parameter stands for.
func (x *index) readOf(c *candidate) (*config.Operation, error) {
	if c.read != "" {
		return c.addressed(c.read), nil
	}
	all, err := x.tryDataSource(&config.DataSource{List: operation(c.list), Items: config.DefaultItems})
	if err != nil {
		return nil, err
	}
	own := lastParameter(string(c.call))
	for _, key := range keysFor(naming.Snake(own), noun(c.route)) {
		if all.Root.Child(config.DefaultItems).Element.Child(key) != nil {
			return &config.Operation{Call: c.list, Match: []string{key}}, nil
		}
	}
	return nil, fmt.Errorf("only a list reads it, and no field there stands for {%s}", own)
}

// keysFor lists the attributes that an item's parameter may stand for, the likeliest first.
func keysFor(parameter, noun string) []string {
	last := parameter[strings.LastIndexByte(parameter, '_')+1:]
	switch {
	case slices.Contains([]string{"id", "identifier", "uuid", "sid"}, last):
		return []string{parameter, last, "id", "_id"}
	case parameter == noun:
		return []string{parameter, "id", "name"}
	}
	return []string{parameter, last}
}

// addressed returns an operation on the object, with its id in the query if it goes there.
func (c *candidate) addressed(call config.Call) *config.Operation {
	op := operation(call)
	if op != nil && c.queryID != "" {
		op.Query = map[string]string{c.queryID: "{id}"}
	}
	return op
}

func operation(call config.Call) *config.Operation {
	if call == "" {
		return nil
	}
	return &config.Operation{Call: call}
}

func (x *index) withDeleteByBody(t trial, c *candidate) trial {
	identity := t.model.API.Identity
	id := value.String("{" + identity[len(identity)-1] + "}")
	if isArray(properties(requestOf(x.operation(c.delete)))[c.deleteField]) {
		id = value.List(id)
	}
	body := value.Map(map[string]value.Value{c.deleteField: id})
	t.entry.Delete = &config.Operation{Call: c.delete, Body: &body}
	return x.try(t.entry)
}

// withBestUpdate keeps the preferred update, unless another changes over twice
// as much: some APIs use PATCH or POST for one special action.
func (x *index) withBestUpdate(t trial, c *candidate) trial {
	best, reach := t, 0
	var refused error
	for _, update := range c.updates {
		if update == t.entry.Create.Call && update.Method() == post && len(c.updates) > 1 {
			continue
		}
		t.entry.Update = operation(update)
		with := x.try(t.entry)
		if with.err != nil {
			refused = cmp.Or(refused, with.err)
		} else if n := updatable(with.model); n > 2*reach {
			best, reach = with, n
		}
	}
	if reach == 0 && refused != nil {
		best.entry.Notes = append(best.entry.Notes, "Every change replaces this resource, as its update cannot be used: "+reason(refused))
	}
	return best
}

// updatable counts the inputs, at any depth, that an update can change.
func updatable(r *model.Resource) int {
	var count func(a *model.Attribute) int
	count = func(a *model.Attribute) int {
		if !isInput(a) || a.Traits.OnChange != api.Update {
			return 0
		}
		total := 0
		for _, child := range a.Attributes {
			total += count(child)
		}
		return max(1, total)
	}
	total := 0
	for _, a := range r.Root.Attributes {
		total += count(a)
	}
	return total
}

// isInput reports whether users set an attribute that goes in a body.
func isInput(a *model.Attribute) bool { return a.Mode != model.Computed && !a.Traits.Local }

func isReadBack(a *model.Attribute) bool { return isInput(a) && a.Traits.Returned == api.Always }
