package api

// DataSource lists the operations that read objects which Terraform does not manage.
type DataSource struct {
	// Read fetches one object. It is used when all of its placeholders are set.
	Read Operation
	// List fetches many. Without Items, it finds the one object whose configured
	// Match attributes have the configured values.
	List Operation
	// Items is the name of the list attribute that takes all of List's objects.
	Items string
}

// Ephemeral lists the operations of an object that lives for one Terraform run.
type Ephemeral struct {
	Open Operation
	// Close is zero when there is nothing to undo.
	Close Operation
}

// Action is the operation of a Terraform action.
type Action struct {
	Invoke Operation
	// HasNoBody means that the request takes none of the attributes, and so is not even sent an empty object.
	HasNoBody bool
}
