package config

import "github.com/providergen/providergen/templates/runtime/api"

// choice is a string type that takes one of a few values.
type choice interface{ choices() []string }

func spell[T ~string](values ...T) []string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = string(v)
	}
	return words
}

// Mode says who sets an attribute.
type Mode string

// The values of Mode.
const (
	ModeRequired         Mode = "required"
	ModeOptional         Mode = "optional"
	ModeOptionalComputed Mode = "optional_computed"
	ModeComputed         Mode = "computed"
	ModeIgnore           Mode = "ignore"
)

func (Mode) choices() []string {
	return spell(ModeRequired, ModeOptional, ModeOptionalComputed, ModeComputed, ModeIgnore)
}

// Type is a Terraform type.
type Type string

// The values of Type.
const (
	TypeString Type = "string"
	TypeInt64  Type = "int64"
	TypeNumber Type = "number"
	TypeBool   Type = "bool"
	TypeJSON   Type = "json"
	TypeList   Type = "list"
	TypeSet    Type = "set"
	TypeMap    Type = "map"
)

func (Type) choices() []string {
	return spell(TypeString, TypeInt64, TypeNumber, TypeBool, TypeJSON, TypeList, TypeSet, TypeMap)
}

// Nesting is a kind of Terraform block.
type Nesting string

// The values of Nesting.
const (
	BlockList   Nesting = "list"
	BlockSet    Nesting = "set"
	BlockSingle Nesting = "single"
)

func (Nesting) choices() []string { return spell(BlockList, BlockSet, BlockSingle) }

// Timeouts is a way to write a resource's timeouts.
type Timeouts string

// The values of Timeouts.
const (
	TimeoutsAttribute Timeouts = "attribute"
	TimeoutsBlock     Timeouts = "block"
)

func (Timeouts) choices() []string { return spell(TimeoutsAttribute, TimeoutsBlock) }

// Returned says whether responses hold a value.
type Returned string

// The values of Returned.
const (
	ReturnedAlways    Returned = "always"
	ReturnedNever     Returned = "never"
	ReturnedOnce      Returned = "once"
	ReturnedRewritten Returned = "rewritten"
)

func (Returned) choices() []string {
	return spell(ReturnedAlways, ReturnedNever, ReturnedOnce, ReturnedRewritten)
}

// OnChange says what a plan does when a create-only attribute changes.
type OnChange string

// The values of OnChange.
const (
	OnChangeReplace OnChange = "replace"
	OnChangeError   OnChange = "error"
	OnChangeIgnore  OnChange = "ignore"
)

func (OnChange) choices() []string {
	return spell(OnChangeReplace, OnChangeError, OnChangeIgnore)
}

// Send says which value an update carries.
type Send string

// The values of Send.
const (
	SendLatest     Send = "latest"
	SendConfigured Send = "configured"
	SendChanged    Send = "changed"
)

func (Send) choices() []string { return spell(SendLatest, SendConfigured, SendChanged) }

// ValueFormat is a kind of string or number in which one value has several spellings.
type ValueFormat api.Format

// The values of ValueFormat.
const (
	FormatNone      ValueFormat = "none"
	FormatDuration              = ValueFormat(api.Duration)
	FormatQuantity              = ValueFormat(api.Quantity)
	FormatIPAddress             = ValueFormat(api.IPAddress)
	FormatFloat                 = ValueFormat(api.Float)
	FormatDecimal               = ValueFormat(api.Decimal)
)

func (ValueFormat) choices() []string {
	return spell(FormatDuration, FormatQuantity, FormatIPAddress, FormatFloat, FormatDecimal, FormatNone)
}

// API returns the format in the runtime's type, in which none is empty.
func (f ValueFormat) API() api.Format {
	if f == FormatNone {
		return ""
	}
	return api.Format(f)
}

// Encoding is a way in which the API writes a value as a string.
type Encoding api.ValueEncoding

func (Encoding) choices() []string { return spell(api.Base64, api.CommaSeparated) }

// UnsetAttribute says what becomes of one attribute's value while it is not configured.
type UnsetAttribute string

// The values of UnsetAttribute.
const (
	UnsetAttributeKeep  UnsetAttribute = "keep"
	UnsetAttributeClear UnsetAttribute = "clear"
	UnsetAttributeEmpty UnsetAttribute = "empty"
)

func (UnsetAttribute) choices() []string {
	return spell(UnsetAttributeKeep, UnsetAttributeClear, UnsetAttributeEmpty)
}

// Unset says what becomes of values that are not configured.
type Unset string

// The values of Unset.
const (
	UnsetClear  Unset = "clear"
	UnsetIgnore Unset = "ignore"
)

func (Unset) choices() []string { return spell(UnsetClear, UnsetIgnore) }

// NewFields says what becomes of fields that are new in the spec.
type NewFields string

// The values of NewFields.
const (
	NewFieldsAdd  NewFields = "add"
	NewFieldsHold NewFields = "hold"
)

func (NewFields) choices() []string { return spell(NewFieldsAdd, NewFieldsHold) }

// Style is the meaning of an update's body.
type Style string

// The values of Style.
const (
	StylePatch      Style = "patch"
	StylePut        Style = "put"
	StyleMergePatch Style = "merge_patch"
	StyleJSONPatch  Style = "json_patch"
)

func (Style) choices() []string {
	return spell(StylePatch, StylePut, StyleMergePatch, StyleJSONPatch)
}

// WaitBy is a way to wait.
type WaitBy string

// The values of WaitBy.
const (
	WaitNone     WaitBy = "none"
	WaitLocation WaitBy = "location"
)

func (WaitBy) choices() []string { return spell(WaitNone, WaitLocation) }

// PageBy is a way to name the next page.
type PageBy string

// The values of PageBy.
const (
	PageByNone    PageBy = "none"
	PageByLink    PageBy = "link"
	PageByPage    PageBy = "page"
	PageByOffset  PageBy = "offset"
	PageByCursor  PageBy = "cursor"
	PageByNextURL PageBy = "next_url"
)

func (PageBy) choices() []string {
	return spell(PageByNone, PageByLink, PageByPage, PageByOffset, PageByCursor, PageByNextURL)
}
