package evolve

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"
	"github.com/zclconf/go-cty/cty"

	"github.com/providergen/providergen/generator/internal/fault"
)

// ParseSchemas makes the lock of a hand-written provider from the output of
// terraform providers schema -json. The file's name is for errors.
func ParseSchemas(file string, data []byte, provider string) (*Lock, error) {
	schemas, _, err := ParseDump(file, data, provider)
	if err != nil {
		return nil, err
	}
	return LockOfSchemas(provider, schemas), nil
}

// ParseDump returns one provider's part of the output of terraform providers schema -json, and its address there.
func ParseDump(file string, data []byte, provider string) (schemas *tfjson.ProviderSchema, address string, err error) {
	const howToDump = "run terraform init and then terraform providers schema -json, in a folder whose configuration uses the hand-written provider"
	if kind := otherTerraformFile(data); kind != "" {
		return nil, "", fault.At(fault.Position{File: file}, "this is a Terraform %s, and not a provider's schema", kind).WithFix(howToDump)
	}
	var dump tfjson.ProviderSchemas
	if err := json.Unmarshal(data, &dump); err != nil {
		return nil, "", jsonFault(file, data, err).WithFix("make the file with: terraform providers schema -json")
	}
	if len(dump.Schemas) == 0 {
		return nil, "", fault.At(fault.Position{File: file}, "want one provider named %s, and the file has no providers", provider).WithFix(howToDump)
	}
	var found []string
	for _, address := range sortedKeys(dump.Schemas) {
		if dump.Schemas[address] != nil && strings.HasSuffix("/"+address, "/"+provider) {
			found = append(found, address)
		}
	}
	if len(found) != 1 {
		return nil, "", fault.At(fault.Position{File: file}, "want one provider named %s, and the file has: %s", provider, listed(sortedKeys(dump.Schemas))).
			WithFix("run terraform providers schema -json in a folder that uses only the hand-written provider, and give the new provider its name")
	}
	return dump.Schemas[found[0]], found[0], nil
}

// otherTerraformFile returns "state" or "plan" for those, as files or as terraform show -json prints them, and otherwise "".
func otherTerraformFile(data []byte) string {
	var keys map[string]json.RawMessage
	switch err := json.Unmarshal(data, &keys); {
	case err != nil || keys["provider_schemas"] != nil:
	case keys["planned_values"] != nil:
		return "plan"
	case keys["lineage"] != nil || keys["resources"] != nil || keys["values"] != nil:
		return "state"
	}
	return ""
}

// LockOfSchemas makes the lock that describes a hand-written provider.
func LockOfSchemas(provider string, schemas *tfjson.ProviderSchema) *Lock {
	blocks := func(byType map[string]*tfjson.Schema) map[string]*Block {
		byName := map[string]*Block{}
		for typeName, schema := range byType {
			byName[strings.TrimPrefix(typeName, provider+"_")] = adoptBlock(schema)
		}
		return byName
	}
	l := &Lock{
		Format: lockFormat, Provider: provider, Settings: adoptBlock(schemas.ConfigSchema),
		Resources: blocks(schemas.ResourceSchemas), DataSources: blocks(schemas.DataSourceSchemas), Ephemerals: blocks(schemas.EphemeralResourceSchemas),
	}
	for name, block := range l.Resources {
		if identity := schemas.ResourceIdentitySchemas[l.typeName(name)]; identity != nil {
			block.IdentityVersion = int64(identity.Version)
		}
	}
	return l
}

// Adopt replaces the named blocks of l with those of a hand-written provider. With no
// names, it replaces the whole lock.
func (l *Lock) Adopt(handWritten *Lock, names []string) error {
	if len(names) == 0 {
		if err := l.checkNoHistory(sortedKeys(l.Resources)); err != nil {
			return err
		}
		*l = *handWritten
		return nil
	}
	for _, typeName := range names {
		name := strings.TrimPrefix(typeName, handWritten.Provider+"_")
		if err := l.checkNoHistory([]string{name}); err != nil {
			return err
		}
		resource, dataSource := copyBlock(&l.Resources, handWritten.Resources, name), copyBlock(&l.DataSources, handWritten.DataSources, name)
		if ephemeral := copyBlock(&l.Ephemerals, handWritten.Ephemerals, name); !resource && !dataSource && !ephemeral {
			return fault.New("the hand-written provider has no %s", handWritten.typeName(name)).Suggest(name, sortedKeys(handWritten.Resources))
		}
	}
	return nil
}

// HasAdopted reports whether a resource in l, which may be nil, is still described as it was written by hand.
func (l *Lock) HasAdopted() bool {
	return l != nil && slices.ContainsFunc(slices.Collect(maps.Values(l.Resources)), func(b *Block) bool { return b.Adopted })
}

func (l *Lock) checkNoHistory(names []string) error {
	for _, name := range names {
		if block := l.Resources[name]; block != nil && len(block.Upgrades) > 0 {
			return fault.New("%s already has state upgrades in %s, which adopting would lose", l.typeName(name), LockFile).
				WithFix("name only the resources to adopt; or, if no release has used the lock, delete it first")
		}
	}
	return nil
}

func copyBlock(into *map[string]*Block, from map[string]*Block, name string) bool {
	if from[name] == nil {
		return false
	}
	if *into == nil {
		*into = map[string]*Block{}
	}
	(*into)[name] = from[name]
	return true
}

// schemaFlattener flattens a schema into a block's attributes.
type schemaFlattener struct {
	attributes map[string]*Attribute
	// sdk means SDKv2, which stores an empty value for one that is not set.
	sdk bool
}

func adoptBlock(schema *tfjson.Schema) *Block {
	b := &Block{Adopted: true, Attributes: map[string]*Attribute{}}
	if schema == nil || schema.Block == nil {
		return b
	}
	b.Version, b.OldestVersion, b.Deprecated = int64(schema.Version), int64(schema.Version), schema.Block.Deprecated
	// A schema dump does not name its SDK. SDKv2 adds to every resource an id that is
	// optional and computed, although no user can set it.
	id := schema.Block.Attributes["id"]
	f := schemaFlattener{attributes: b.Attributes, sdk: id != nil && id.Optional && id.Computed}
	f.block("", schema.Block)
	if f.sdk {
		b.Attributes["id"].Mode = computed
	}
	return b
}

func (f schemaFlattener) block(path string, block *tfjson.SchemaBlock) {
	if block == nil {
		return
	}
	f.object(path, block.Attributes)
	for name, nested := range block.NestedBlocks {
		if nested == nil {
			continue
		}
		attribute := &Attribute{Mode: optional, Block: true, Deprecated: nested.Block != nil && nested.Block.Deprecated}
		if nested.MinItems > 0 {
			attribute.Mode = required
		}
		inner := f.nest(join(path, name), attribute, nested.NestingMode)
		attribute.MaxLength, attribute.EmptyIsNull = int(nested.MaxItems), attribute.Type.isCollection()
		f.block(inner, nested.Block)
	}
}

func (f schemaFlattener) object(path string, attributes map[string]*tfjson.SchemaAttribute) {
	for name, s := range attributes {
		if s == nil {
			continue
		}
		attribute := &Attribute{Mode: modeOf(s), Sensitive: s.Sensitive, WriteOnly: s.WriteOnly, Deprecated: s.Deprecated}
		attribute.EmptyIsNull = f.sdk && attribute.Mode == optional
		if nested := s.AttributeNestedType; nested != nil {
			f.object(f.nest(join(path, name), attribute, nested.NestingMode), nested.Attributes)
		} else {
			f.typed(join(path, name), attribute, s.AttributeType, attribute.Mode)
		}
	}
}

func modeOf(s *tfjson.SchemaAttribute) Mode {
	switch {
	case s.Required:
		return required
	case s.Optional && s.Computed:
		return optionalComputed
	case s.Optional:
		return optional
	}
	return computed
}

var nestingTypes = map[tfjson.SchemaNestingMode]Type{
	tfjson.SchemaNestingModeList: typeList, tfjson.SchemaNestingModeSet: typeSet, tfjson.SchemaNestingModeMap: typeMap,
}

// nest adds an object or a collection of objects, and returns the objects' path.
func (f schemaFlattener) nest(path string, attribute *Attribute, mode tfjson.SchemaNestingMode) string {
	f.attributes[path] = attribute
	if attribute.Type = nestingTypes[mode]; attribute.Type == "" {
		attribute.Type = typeObject
		return path
	}
	f.attributes[join(path, element)] = &Attribute{Type: typeObject}
	return join(path, element)
}

// typed adds an attribute that is declared by a type and not by nested attributes. The
// fields of an object type have no modes of their own, so they take the attribute's.
func (f schemaFlattener) typed(path string, attribute *Attribute, t cty.Type, mode Mode) {
	f.attributes[path] = attribute
	switch attribute.Type = typeOfCty(t); {
	case attribute.Type.isCollection():
		f.typed(join(path, element), &Attribute{}, t.ElementType(), mode)
	case attribute.Type == typeObject:
		for name, field := range t.AttributeTypes() {
			f.typed(join(path, name), &Attribute{Mode: mode}, field, mode)
		}
	}
}

func typeOfCty(t cty.Type) Type {
	switch {
	case t == cty.String:
		return typeString
	case t == cty.Number:
		return typeNumber
	case t == cty.Bool:
		return typeBool
	case t.IsObjectType():
		return typeObject
	case t.IsListType():
		return typeList
	case t.IsSetType():
		return typeSet
	case t.IsMapType():
		return typeMap
	}
	return typeDynamic
}
