"""The running application and its windows, put together from the layers below."""
