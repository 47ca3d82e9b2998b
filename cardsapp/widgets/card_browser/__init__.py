"""What the screens about cards share: grid, filters, detail view and card options."""
