package registry

import (
	"fmt"
	"path"
	"slices"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// newPage starts a page with its front matter, title, description and notes.
func (m *manual) newPage(name, pageTitle, heading string, root *model.Attribute) *page {
	p := &page{name: name}
	blocks := pageText(name, root)
	// Go's escapes are valid in YAML too.
	p.paragraphf("---\n%spage_title: %q\ndescription: %q\n---", header, pageTitle, summary(blocks))
	p.paragraph("# " + heading)
	if root.Deprecated != "" {
		s := sentences{"~>"}
		s.deprecation(root.Deprecated, "")
		p.paragraph(s.String())
	}
	p.prose(blocks)
	notes := m.read(path.Join(notesDir, name))
	p.paragraph(notes)
	return p
}

// blockPage starts a block's page, up to its example.
func (m *manual) blockPage(s section, b model.Block, exampleName, example string) *page {
	name := m.typeName(b)
	pageTitle := fmt.Sprintf("%s %s - %s", name, s.title, m.provider.Name)
	p := m.newPage(path.Join(s.dir, b.Name+".md"), pageTitle, fmt.Sprintf("%s (%s)", name, s.title), b.Root)
	p.usage(m.example(path.Join(s.dir, name, exampleName), example))
	return p
}

func (p *page) usage(example string) {
	p.paragraph("## Example Usage")
	p.codeBlock("terraform", example)
}

func (m *manual) index() {
	title := m.provider.Name + " Provider"
	p := m.newPage("index.md", title, title, &model.Attribute{Description: m.provider.Description})
	p.usage(m.example("provider/provider.tf", providerExample(m.provider, m.Source)))
	p.schema(settings(m.provider))
	m.publish(p)
}

// settings models the provider block.
func settings(p *model.Provider) *model.Attribute {
	text := &model.Attribute{Kind: model.String}
	types := map[api.SettingType]model.Attribute{
		api.StringSetting: *text,
		api.BoolSetting:   {Kind: model.Bool},
		api.NumberSetting: {Kind: model.Number},
		api.ListSetting:   {Kind: model.List, Element: text},
		api.MapSetting:    {Kind: model.Map, Element: text},
	}
	root := &model.Attribute{Kind: model.Object}
	for _, s := range p.API.Settings() {
		a := types[s.Type]
		a.Name, a.Mode, a.Sensitive, a.Description = s.Name, model.Optional, s.Sensitive, s.Describe(p.Name)
		a.Deprecated = s.Deprecated
		root.Attributes = append(root.Attributes, &a)
	}
	if p.Settings != nil {
		root.Attributes = append(root.Attributes, p.Settings.Attributes...)
	}
	return root
}

func (m *manual) resource(r *model.Resource) {
	p := m.blockPage(resources, r.Block, resourceFile, blockExample("resource", m.typeName(r.Block), r.Root))
	p.schema(withTimeouts(r))
	m.importSection(p, r)
	m.publish(p)
}

func (m *manual) dataSource(d *model.DataSource) {
	p := m.blockPage(dataSources, d.Block, "data-source.tf", dataSourceExample(m.typeName(d.Block), d))
	p.schema(d.Root)
	m.publish(p)
}

func (m *manual) ephemeral(e *model.Ephemeral) {
	p := m.blockPage(ephemerals, e.Block, "ephemeral-resource.tf", blockExample("ephemeral", m.typeName(e.Block), e.Root))
	p.schema(e.Root)
	m.publish(p)
}

func (m *manual) listResource(r *model.Resource) {
	list := model.Block{Name: r.Name, Root: listArguments(r)}
	list.Root.Description = fmt.Sprintf("Finds existing `%s` objects for `terraform query`, in Terraform 1.14 and later.", m.typeName(list))
	p := m.blockPage(listResources, list, "list-resource.tfquery.hcl", listExample(m.provider.Name, m.typeName(list), list.Root))
	if len(list.Root.Attributes) > 0 {
		p.schema(list.Root)
	}
	m.publish(p)
}

// withTimeouts returns a resource's whole schema.
func withTimeouts(r *model.Resource) *model.Attribute {
	extended := *r.Root
	extended.Attributes = append(slices.Clip(r.Root.Attributes), r.Timeouts())
	return &extended
}
