// Package changes tests what an object's update does not change: attributes that actions
// change, collections that are written whole or by element, and operations of several calls.
package changes
