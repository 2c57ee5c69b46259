package preview

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strconv"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/templates/runtime/value"
)

// instance is one stored object of a managed resource.
type instance struct {
	// resource is the address without the instance's key, and deposed is the key of an object that awaits its delete.
	resource, deposed string
	key               value.Value
	provider, kind    string
	version           int64
	// attributes stay text until they are needed, since most of a large state may be other providers'. They are nil in Terraform 0.11's format.
	attributes json.RawMessage
	// sensitive holds the paths that Terraform has marked. A path is a list of steps.
	sensitive [][]string
	// private is the provider's private state.
	private []byte
}

// stateFile is a state of version 4, or what terraform show -json prints. Its other fields tell what else a file is.
type stateFile struct {
	Version   value.Value      `json:"version"`
	Resources []storedResource `json:"resources"`
	Lineage   string           `json:"lineage"`

	FormatVersion string `json:"format_version"`
	Values        struct {
		Root shownModule `json:"root_module"`
	} `json:"values"`

	Planned   json.RawMessage `json:"planned_values"`
	Schemas   json.RawMessage `json:"provider_schemas"`
	Encrypted json.RawMessage `json:"encrypted_data"`
	Backend   json.RawMessage `json:"backend"`
}

type storedResource struct {
	Module, Mode, Type, Name, Provider string
	Instances                          []struct {
		Key        value.Value     `json:"index_key"`
		Deposed    string          `json:"deposed"`
		Version    int64           `json:"schema_version"`
		Attributes json.RawMessage `json:"attributes"`
		Sensitive  value.Value     `json:"sensitive_attributes"`
		Private    []byte          `json:"private"`
	}
}

type shownModule struct {
	Address   string
	Children  []shownModule `json:"child_modules"`
	Resources []struct {
		Mode, Type, Name string
		Key              value.Value     `json:"index"`
		Deposed          string          `json:"deposed_key"`
		Provider         string          `json:"provider_name"`
		Version          int64           `json:"schema_version"`
		Values           json.RawMessage `json:"values"`
		Sensitive        value.Value     `json:"sensitive_values"`
	}
}

const (
	managed  = "managed"
	pullHint = "in a folder that uses the provider, run: terraform state pull > FILE"
)

// readState parses a state file. Its errors quote none of the file, since state holds secrets.
func readState(file string) (*stateFile, error) {
	refuse := func(line int, message string) error {
		return fault.At(fault.Position{File: file, Line: line}, "%s", message).WithFix(pullHint)
	}
	data, err := fault.ReadText(file)
	if unread, ok := errors.AsType[*fault.Error](err); ok && errors.Is(err, fs.ErrNotExist) {
		return nil, unread.WithFix(pullHint)
	} else if err != nil {
		return nil, err
	}
	lineAt := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	var state stateFile
	err = json.Unmarshal(data, &state)
	syntax, isNoJSON := errors.AsType[*json.SyntaxError](err)
	mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return nil, refuse(0, "the state file is empty")
	case isNoJSON:
		return nil, refuse(lineAt(syntax.Offset), "the state file is not valid JSON, or is cut short")
	case state.Planned != nil:
		return nil, refuse(0, "this is a plan, and not a state")
	case state.Schemas != nil:
		return nil, refuse(0, "these are providers' schemas, and not a state")
	case state.Encrypted != nil:
		return nil, fault.At(fault.Position{File: file}, "the state is encrypted").WithFix("in its folder, run: tofu state pull > FILE")
	case state.Backend != nil:
		return nil, refuse(0, "this file only says which backend holds the state")
	case state.FormatVersion == "" && (state.Version.Kind() != value.KindNumber || state.Lineage == "" && state.Resources == nil):
		return nil, refuse(0, "this is not a Terraform state")
	case state.FormatVersion == "" && state.Version.Text() != "4":
		return nil, fault.At(fault.Position{File: file}, "the state has version %s, and only version 4 can be read", state.Version.Text()).
			WithFix("apply once with Terraform 0.12 or later, and run: terraform state pull > FILE")
	case isMistyped:
		return nil, refuse(lineAt(mistyped.Offset), "the state is damaged: "+mistyped.Field+" has the wrong type")
	case err != nil:
		return nil, refuse(0, "the state is damaged: an instance's private state is not base64")
	}
	return &state, nil
}

// instances returns the objects of all managed resources, in the file's order.
func (s *stateFile) instances() []instance {
	all := s.Values.Root.instances()
	for _, r := range s.Resources {
		if r.Mode != managed {
			continue
		}
		for _, i := range r.Instances {
			all = append(all, instance{
				resource: resourceAddress(r.Module, r.Type, r.Name), deposed: i.Deposed, key: i.Key, provider: providerName(r.Provider), kind: r.Type,
				version: i.Version, attributes: i.Attributes, sensitive: listedPaths(i.Sensitive), private: i.Private,
			})
		}
	}
	return all
}

func (m shownModule) instances() (all []instance) {
	for _, r := range m.Resources {
		if r.Mode == managed {
			all = append(all, instance{
				resource: resourceAddress(m.Address, r.Type, r.Name), deposed: r.Deposed, key: r.Key, provider: providerName(r.Provider), kind: r.Type,
				version: r.Version, attributes: r.Values, sensitive: markedPaths(r.Sensitive),
			})
		}
	}
	for _, child := range m.Children {
		all = append(all, child.instances()...)
	}
	return all
}

func resourceAddress(module, kind, name string) string {
	if module == "" {
		return kind + "." + name
	}
	return module + "." + kind + "." + name
}

// providerAddress matches provider["HOST/NAMESPACE/acme"].alias, Terraform 0.12's provider.acme.alias, and HOST/NAMESPACE/acme.
var providerAddress = regexp.MustCompile(`provider\["(?:[^"]*/)?([^"/]+)"\]|(?:^|\.)provider\.([\w-]+)(?:\.[\w-]+)?$|([\w-]+)$`)

func providerName(address string) string {
	if found := providerAddress.FindStringSubmatch(address); found != nil {
		return found[1] + found[2] + found[3]
	}
	return address
}

// listedPaths reads sensitive_attributes, where a step is {"value": "password"} or, for an index, {"value": {"value": 0}}.
func listedPaths(listed value.Value) (paths [][]string) {
	for _, path := range listed.Items() {
		var steps []string
		for _, step := range path.Items() {
			steps = append(steps, step.At("value.value").Or(step.Field("value")).Text())
		}
		paths = append(paths, steps)
	}
	return paths
}

// markedPaths reads sensitive_values, a tree that is true at each sensitive value.
func markedPaths(marks value.Value) (paths [][]string) {
	if marks.Equal(value.Bool(true)) {
		return [][]string{nil}
	}
	add := func(step string, inner value.Value) {
		for _, rest := range markedPaths(inner) {
			paths = append(paths, append([]string{step}, rest...))
		}
	}
	for name, field := range marks.Fields() {
		add(name, field)
	}
	for i, item := range marks.Items() {
		add(strconv.Itoa(i), item)
	}
	return paths
}

// address returns the instance's address as Terraform writes it. hide cleans a key of secrets.
func (i instance) address(hide func(string) string) string {
	address := i.resource
	switch i.key.Kind() {
	case value.KindString:
		address += fmt.Sprintf("[%q]", hide(i.key.Text()))
	case value.KindNumber:
		address += "[" + i.key.Text() + "]"
	}
	if i.deposed != "" {
		address += " (deposed " + i.deposed + ")"
	}
	return address
}
