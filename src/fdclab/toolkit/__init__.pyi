from .functions import from_function as from_function
from .gray import gray_coded as gray_coded
from .optima import measure as measure
from .optima import with_optima as with_optima
