package preview

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/providergen/providergen/generator/internal/evolve"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/block"
	"github.com/providergen/providergen/templates/runtime/derive"
	"github.com/providergen/providergen/templates/runtime/lifecycle"
	"github.com/providergen/providergen/templates/runtime/reconcile/record"
	"github.com/providergen/providergen/templates/runtime/shape"
	"github.com/providergen/providergen/templates/runtime/upgrade"
	"github.com/providergen/providergen/templates/runtime/value"
)

const idName = "id"

// States returns what a provider, which has its history, would make of some state files.
// A value that is sensitive in any of the locks is hidden. A lock may be nil. problems are those of the configuration.
func States(files []string, provider *model.Provider, doc *spec.Document, locks []*evolve.Lock, problems []evolve.Problem) ([]evolve.State, error) {
	r := release{provider, doc, slices.DeleteFunc(slices.Clone(locks), func(l *evolve.Lock) bool { return l == nil }), problems, map[string]*resource{}}
	var states []evolve.State
	for _, file := range files {
		stored, err := readState(file)
		if err != nil {
			return nil, err
		}
		states = append(states, r.state(file, stored))
	}
	return states, nil
}

// release is the provider that generate would write.
type release struct {
	*model.Provider
	doc      *spec.Document
	locks    []*evolve.Lock
	problems []evolve.Problem
	// resources holds those that have been asked for, by their type in state.
	resources map[string]*resource
}

// resource is a resource as the runtime has it.
type resource struct {
	*model.Resource
	runtime   lifecycle.Resource
	stateType tftypes.Type
	doc       *spec.Document
	// sensitive holds the paths of the sensitive attributes by schema version.
	sensitive map[int64][][]string
	// schemas holds what has been asked of the spec.
	schemas map[use]*spec.Schema
}

func (r release) state(file string, stored *stateFile) evolve.State {
	state, others := evolve.State{File: file, Objects: []evolve.Object{}}, map[string]bool{}
	for _, i := range stored.instances() {
		// The locks have each name that the provider has had.
		if slices.ContainsFunc(r.locks, func(l *evolve.Lock) bool { return l.Provider == i.provider }) {
			state.Objects = append(state.Objects, r.object(i))
		} else {
			others[i.provider] = true
		}
	}
	switch {
	case len(state.Objects) == 0 && len(others) > 0:
		state.Note = fmt.Sprintf("It has nothing of the provider %s, only of %s.", r.Name, strings.Join(slices.Sorted(maps.Keys(others)), ", "))
	case len(state.Objects) > 0 && stored.FormatVersion != "":
		state.Note = "terraform show leaves out private state, which may hold the server's spelling of a name. terraform state pull has it."
	}
	return state
}

// resource returns the resource that takes the state of a type, or nil.
func (r release) resource(i instance) *resource {
	if known, ok := r.resources[i.kind]; ok {
		return known
	}
	name := strings.TrimPrefix(i.kind, i.provider+"_")
	at := slices.IndexFunc(r.Resources, func(m *model.Resource) bool { return m.Name == name })
	if at < 0 {
		at = slices.IndexFunc(r.Resources, func(m *model.Resource) bool { return slices.Contains(m.History.Was, name) })
	}
	if at < 0 {
		return nil
	}
	m := r.Resources[at]
	r.resources[i.kind] = &resource{
		Resource: m, stateType: stateType(m), doc: r.doc, sensitive: r.sensitivePaths(name, m.Name), schemas: map[use]*spec.Schema{},
		runtime: lifecycle.Resource{Resource: shape.Resource{Shape: Shape(m.Root, r.API.Conventions), API: m.API}, Type: r.Name + "_" + m.Name},
	}
	return r.resources[i.kind]
}

func (r release) sensitivePaths(names ...string) map[int64][][]string {
	paths := map[int64][][]string{}
	for _, lock := range r.locks {
		for _, name := range slices.Compact(names) {
			if locked := lock.Resources[name]; locked != nil {
				for path, a := range locked.Attributes {
					if a.Sensitive || a.WriteOnly {
						paths[locked.Version] = append(paths[locked.Version], value.SplitPath(path))
					}
				}
			}
		}
	}
	return paths
}

// object is one instance on its way through the provider.
type object struct {
	*resource
	report evolve.Object
	// stored is the state as the file has it, and state is what a refresh starts from.
	stored, state value.Value
	// isHandWritten means that no generated provider has read the object yet.
	isHandWritten bool
	secrets       secrets
}

func (r release) object(i instance) evolve.Object {
	o := &object{resource: r.resource(i), report: evolve.Object{Type: i.kind, Requests: []evolve.Request{}, Lost: []evolve.Loss{}, Warnings: []string{}}}
	o.stored, _ = value.Parse(i.attributes) // It is null if the instance has none.
	for _, path := range i.sensitive {
		o.secrets.addAt(o.stored, path)
	}
	if o.resource == nil {
		name := strings.TrimPrefix(i.kind, i.provider+"_")
		for _, paths := range r.sensitivePaths(name) {
			o.addSecrets(o.stored, paths)
		}
		if slices.ContainsFunc(r.problems, func(p evolve.Problem) bool { return p.Kind == evolve.Resource && p.Name == r.Name+"_"+name }) {
			o.report.IsUnchecked = true
			o.warn("it was not checked, since the entry of %s has an error", name)
		} else {
			o.lose("the provider does not generate "+i.kind, "add it under resources:. If it has a new name, give that resource `was: "+name+
				"` and have users write a moved block. If a hand-written resource covers it, nothing is lost")
		}
	} else if o.upgrade(i) {
		o.checkRules(o.Root, "", o.state)
		o.refresh(i)
	}
	o.report.Address = i.address(o.secrets.hide)
	return o.report
}

func (o *object) lose(message, fix string) {
	if loss := (evolve.Loss{Message: message, Fix: fix}); !slices.Contains(o.report.Lost, loss) {
		o.report.Lost = append(o.report.Lost, loss)
	}
}

func (o *object) warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(o.report.Warnings, warning) {
		o.report.Warnings = append(o.report.Warnings, warning)
	}
}

func (o *object) addSecrets(state value.Value, paths [][]string) {
	for _, path := range paths {
		o.secrets.addAt(state, path)
	}
}

var errNeedsHook = errors.New("the step needs a hook")

func refuseHook(upgrade.Request) (value.Value, error) { return value.Null, errNeedsHook }

// upgrade brings the stored state to today's schema, and reports whether it could.
func (o *object) upgrade(i instance) bool {
	// An attribute may have had another name in the state, so each lock's paths are also looked for in the state of its own version.
	for version, paths := range o.sensitive {
		history := o.History
		history.Steps = history.Steps[:countUpTo(history, version)]
		then, _ := upgrade.Run(history, i.version, o.stored, refuseHook) // The run below reports the error.
		o.addSecrets(o.stored, paths)
		o.addSecrets(then.State, paths)
	}
	if o.stored.Kind() != value.KindMap {
		o.lose("its state has no attributes, or has them in the format of Terraform 0.11", "apply once with the release that wrote it and a current Terraform")
		return false
	}
	result, err := upgrade.Run(o.History, i.version, o.stored, refuseHook)
	if err == nil {
		err = result.Fit(o.stateType)
	}
	switch {
	case errors.Is(err, errNeedsHook):
		_, err = upgrade.Run(o.History, i.version, o.stored, nil) // Only this error says why no step will do.
		o.lose(err.Error()+". Hooks cannot run offline, so one that the provider has was not tried", "avoid the step with `was:`, `type:`, an `id:` template or a `lookup`. Or write the hook, and try it with terraform plan on a copy of this state")
	case err != nil:
		o.lose("its state cannot be upgraded: "+err.Error(), "check that the lock is that of the release which wrote this state. For a hand-written one, run providergen adopt with its schema")
	case len(result.Removed) > 0:
		o.warn("the stored values of %s would leave state", o.secrets.hide(strings.Join(result.Removed, ", ")))
	}
	if i.kind != o.runtime.Type {
		o.warn("its type is now %s, so users need a moved block", o.runtime.Type)
	}
	root := o.runtime.Shape
	unwrapped := block.Unwrap(root, result.State)
	o.state = derive.FromID(root, unwrapped)
	if id := root.Child(idName); id != nil && len(id.From) > 0 {
		o.secrets.addCutFromID(unwrapped, o.state, id.From[0].Paths())
	}
	root.Visit(o.state, nil, func(node *shape.Node, v value.Value, _ shape.Path) {
		if node.Sensitive {
			o.secrets.add(v)
		}
	})
	return err == nil
}

// countUpTo returns how many of the steps lead to a version.
func countUpTo(history api.History, version int64) int {
	if i := slices.IndexFunc(history.Steps, func(step api.Step) bool { return step.Version > version }); i >= 0 {
		return i
	}
	return len(history.Steps)
}

// refresh adds the requests that would read the object, and what is wrong with them.
func (o *object) refresh(i instance) {
	// The framework keeps private state as a JSON object of base64 texts. SDKv2 has other values there, and no record.
	var private map[string]json.RawMessage
	var data []byte
	if json.Unmarshal(i.private, &private) == nil {
		_ = json.Unmarshal(private[record.Key], &data)
	}
	stored := record.Stored{State: o.state, Record: record.Parse(data)}
	o.isHandWritten = stored.Record.Salt == ""
	for _, call := range o.runtime.PreviewRead(stored) {
		o.checkAddress(call)
		if call.Op.Exists() {
			o.addRequest(call)
		}
	}
	o.checkID()
}

// checkRules warns of each stored input that the provider's validators would refuse, as they do a value that the spec's
// enum lacks. Terraform validates the configuration before it plans. An empty value may only stand for one that is not set.
func (o *object) checkRules(a *model.Attribute, path string, stored value.Value) {
	if a.Mode == model.Computed || stored.IsEmpty() {
		return
	}
	if broken := a.Rule.Violation(stored); broken != "" {
		o.warn("the stored value of %s would be refused in a configuration, where it %s. To allow it, use `enum` or an overlay", path, broken)
	}
	for _, child := range a.Attributes {
		o.checkRules(child, strings.TrimPrefix(path+"."+child.Name, "."), stored.Field(child.Name))
	}
	if a.Element != nil {
		elements := slices.Clone(stored.Items())
		for _, key := range stored.Keys() {
			elements = append(elements, stored.Field(key))
		}
		for _, element := range elements {
			o.checkRules(a.Element, path+"."+model.ElementName, element)
		}
	}
}

// checkID warns of a stored id that a new object with the same attributes would not get.
func (o *object) checkID() {
	root, stored := o.runtime.Shape, o.state.Field(idName).Text()
	id := root.Child(idName)
	if id == nil || len(id.From) == 0 || stored == "" {
		return
	}
	template, shown := id.From[0], o.secrets.hide(stored)
	isToBeRead := func(path string) bool { return o.state.At(path).IsNull() && root.Find(path).Computed }
	switch given := derive.Outputs(root, o.state, value.Null).Field(idName).Text(); {
	case given == stored:
	case slices.ContainsFunc(template.Paths(), isToBeRead):
		o.warn("its id %q does not have the form %q, so the first refresh would change it", shown, template)
	default:
		o.warn("its id is %q, and the template %q gives %q. It keeps the old one until a part changes", shown, template, o.secrets.hide(given))
	}
}
