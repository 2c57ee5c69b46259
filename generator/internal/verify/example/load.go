package example

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/providergen/providergen/generator/internal/fault"
	"github.com/providergen/providergen/generator/internal/output"
)

// Block is a resource block or a data block.
type Block struct {
	// Address is how expressions name it: farm_barn.red, or data.farm_barn.red.
	Address string
	Type    string
	IsData  bool

	syntax *hclsyntax.Block
	module *module
}

// module holds the declarations of all of an example's files.
type module struct {
	dir       string
	blocks    []*Block
	locals    map[string]*hclsyntax.Attribute
	variables map[string]*hclsyntax.Block
}

// metaArguments are set like inputs, and are none. verify sets timeouts itself.
var metaArguments = []string{"count", "depends_on", "for_each", "lifecycle", "provider", "timeouts"}

// Load returns the subject of the example whose main file is at path. It returns nil
// if that file is missing or generated.
func Load(path, resourceType string) (*Block, error) {
	m := &module{dir: filepath.Dir(path), locals: map[string]*hclsyntax.Attribute{}, variables: map[string]*hclsyntax.Block{}}
	if isWritten, err := m.read(path); !isWritten || err != nil {
		return nil, err
	}
	subject := m.subject(resourceType)
	if subject == nil {
		return nil, fault.At(fault.Position{File: path, Line: 1}, "the example has no resource of type %s", resourceType).
			WithFix("add one, or delete the file to have it generated")
	}
	others, _ := fs.Glob(os.DirFS(m.dir), "*.tf") // The pattern is valid.
	for _, name := range others {
		if name != filepath.Base(path) {
			if _, err := m.read(filepath.Join(m.dir, name)); err != nil {
				return nil, err
			}
		}
	}
	return subject, subject.check(nil, map[*Block]bool{})
}

// read adds a file's declarations, if a person wrote it.
func (m *module) read(path string) (isWritten bool, err error) {
	text, err := fault.ReadText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	if isGenerated, err := output.MayOverwrite(text); isGenerated || err != nil {
		return false, fault.Place(err, fault.Position{File: path, Line: 1})
	}
	file, diagnostics := hclsyntax.ParseConfig(text, path, hcl.InitialPos)
	if diagnostics.HasErrors() {
		return false, asFault(diagnostics, "correct the example's syntax")
	}
	for _, block := range file.Body.(*hclsyntax.Body).Blocks {
		switch labels := block.Labels; {
		case block.Type == "locals":
			for name, local := range block.Body.Attributes {
				m.locals[name] = local
			}
		case block.Type == "variable" && len(labels) == 1:
			m.variables[labels[0]] = block
		case (block.Type == "resource" || block.Type == "data") && len(labels) == 2:
			address := strings.TrimPrefix(block.Type+"."+strings.Join(labels, "."), "resource.")
			if m.block(address) != nil {
				return false, at(block.DefRange(), "%s is declared twice", address).WithFix("rename one of them")
			}
			m.blocks = append(m.blocks, &Block{Address: address, Type: labels[0], IsData: block.Type == "data", syntax: block, module: m})
		}
	}
	return true, nil
}

func (m *module) block(address string) *Block {
	if i := slices.IndexFunc(m.blocks, func(b *Block) bool { return b.Address == address }); i >= 0 {
		return m.blocks[i]
	}
	return nil
}

// subject returns the resource of a type that is named example, or else the last one.
func (m *module) subject(resourceType string) *Block {
	if named := m.block(resourceType + ".example"); named != nil {
		return named
	}
	for _, b := range slices.Backward(m.blocks) {
		if b.Type == resourceType && !b.IsData {
			return b
		}
	}
	return nil
}

// check refuses what verify cannot make, in b and in all that b needs. The blocks in
// waiting need b.
func (b *Block) check(waiting []*Block, done map[*Block]bool) error {
	if done[b] {
		return nil
	}
	if slices.Contains(waiting, b) {
		return at(b.syntax.DefRange(), "%s depends on itself", b.Address).WithFix("remove one of the references")
	}
	for _, name := range []string{"count", "for_each"} {
		if repeat := b.syntax.Body.Attributes[name]; repeat != nil && len(waiting) > 0 {
			return at(repeat.Range(), "verify makes one object for each block that the example's subject needs, and %s has %s", b.Address, name).
				WithFix("write a block for each object")
		}
	}
	for _, needed := range b.Needs() {
		if err := needed.check(append(waiting, b), done); err != nil {
			return err
		}
	}
	done[b] = true
	return nil
}

// Dir returns the example's folder.
func (b *Block) Dir() string { return b.module.dir }

// Position returns where an argument is set, or else where the block begins.
func (b *Block) Position(argument string) fault.Position {
	if set := b.syntax.Body.Attributes[argument]; set != nil {
		return position(set.Range())
	}
	for _, nested := range b.syntax.Body.Blocks {
		if nestedName(nested) == argument {
			return position(nested.DefRange())
		}
	}
	return position(b.syntax.DefRange())
}

func position(r hcl.Range) fault.Position {
	return fault.Position{File: r.Filename, Line: r.Start.Line}
}

func at(r hcl.Range, format string, args ...any) *fault.Error {
	return fault.At(position(r), format, args...)
}

// asFault returns the first error among diagnostics, which must have one.
func asFault(diagnostics hcl.Diagnostics, fix string) error {
	first := diagnostics[slices.IndexFunc(diagnostics, func(d *hcl.Diagnostic) bool { return d.Severity == hcl.DiagError })]
	var where hcl.Range
	if first.Subject != nil {
		where = *first.Subject
	}
	return at(where, "%s: %s", first.Summary, first.Detail).WithFix("%s", fix)
}
