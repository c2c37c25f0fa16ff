// Package bridge carries calls from the page to players, and their answers
// back. It decides nothing.
//
// The page gets one function for all its embeds. There are no other callbacks,
// so there are none to leak, and one recover protects them all.
package bridge
